; HiLo's installer, for the current user only. make-installer.cmake passes the ${...} values in.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  ; Where NSIS can make one, a 64-bit installer also runs under a Wine that has no 32-bit half.
  Target amd64-unicode
!else
  Unicode true
!endif

!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\HiLo"

Name "HiLo"
OutFile "${OUTPUT}"
BrandingText "HiLo ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\HiLo"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "..\..\resources\icons\hilo.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\hilo.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString StillRunning ${LANG_ENGLISH} "HiLo is still running. Close it, and try again."
LangString StillRunning ${LANG_GERMAN} "HiLo läuft noch. Bitte schließen und noch einmal versuchen."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "HiLo"
VIAddVersionKey /LANG=0 FileDescription "HiLo installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${VENDOR}, under the MIT licence"

; A DLL in use cannot be opened for writing, and all the programs use this one.
!macro StopIfRunning
  ${DoWhile} ${FileExists} "$INSTDIR\bin\Qt6Core.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\Qt6Core.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +3
    SetErrorLevel 2
    Quit
  ${Loop}
!macroend

Section
  !insertmacro StopIfRunning
  ; The old copy knows its own files. _?= makes its uninstaller run here, so that we can wait.
  ${If} ${FileExists} "$INSTDIR\uninstall-hilo.exe"
    ExecWait '"$INSTDIR\uninstall-hilo.exe" /S _?=$INSTDIR'
  ${EndIf}

  ClearErrors
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall-hilo.exe"
  ${If} ${Errors}
    SetErrorLevel 2
    Abort
  ${EndIf}
  CreateShortcut "$SMPROGRAMS\HiLo.lnk" "$INSTDIR\bin\hilo.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName "HiLo"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\bin\hilo.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "${VENDOR}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-hilo.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-hilo.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro StopIfRunning
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-hilo.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\HiLo.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
