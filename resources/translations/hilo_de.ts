<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Checks</name>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Bad input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Findet</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Schranke</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Endet</translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>q,quit</source>
        <translation>q,ende,beenden</translation>
    </message>
    <message>
        <source>y,yes</source>
        <translation>j,ja</translation>
    </message>
    <message>
        <source>n,no</source>
        <translation>n,nein</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>aufgeben</translation>
    </message>
    <message>
        <source>h,high,too high</source>
        <translation>h,hoch,zu hoch</translation>
    </message>
    <message>
        <source>l,low,too low</source>
        <translation>n,niedrig,zu niedrig</translation>
    </message>
    <message>
        <source>c,correct</source>
        <translation>r,richtig</translation>
    </message>
    <message>
        <source>u,undo</source>
        <translation>z,zurück</translation>
    </message>
</context>
<context>
    <name>hilo::Badge</name>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Exclamation mark</source>
        <translation>Ausrufezeichen</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
</context>
<context>
    <name>hilo::CheckForm</name>
    <message>
        <source>&amp;Program:</source>
        <translation>P&amp;rogramm:</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>E&amp;xercise:</source>
        <translation>Auf&amp;gabe:</translation>
    </message>
    <message>
        <source>More &amp;Settings</source>
        <translation>Mehr E&amp;instellungen</translation>
    </message>
    <message>
        <source>&amp;Answers:</source>
        <translation>Ant&amp;worten:</translation>
    </message>
    <message>
        <source>Seco&amp;nds:</source>
        <translation>Seku&amp;nden:</translation>
    </message>
    <message>
        <source>As the program says</source>
        <translation>Wie das Programm sagt</translation>
    </message>
    <message>
        <source>Custom Range…</source>
        <translation>Eigener Bereich…</translation>
    </message>
    <message>
        <source>Choose a file or a folder first.</source>
        <translation>Wähle zuerst eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>&amp;Teacher’s Files…</source>
        <translation>&amp;Lehrerdateien…</translation>
    </message>
    <message>
        <source>Remove &amp;Teacher’s Files (%1)</source>
        <translation>&amp;Lehrerdateien entfernen (%1)</translation>
    </message>
    <message>
        <source>Who guesses</source>
        <translation>Wer rät</translation>
    </message>
    <message>
        <source>HiLo guesses</source>
        <translation>HiLo rät</translation>
    </message>
    <message>
        <source>The program guesses</source>
        <translation>Das Programm rät</translation>
    </message>
    <message>
        <source>Reply to too low:</source>
        <translation>Antwort auf zu klein:</translation>
    </message>
    <message>
        <source>found by HiLo</source>
        <translation>findet HiLo</translation>
    </message>
    <message>
        <source>To too high:</source>
        <translation>Auf zu groß:</translation>
    </message>
    <message>
        <source>To the right guess:</source>
        <translation>Auf richtig:</translation>
    </message>
    <message>
        <source>Give three different replies, or leave all three empty.</source>
        <translation>Gib drei verschiedene Antworten an, oder lass alle drei leer.</translation>
    </message>
    <message>
        <source>such as: Sam; easy</source>
        <translation>etwa: Sam; easy</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Punkte:</translation>
    </message>
</context>
<context>
    <name>hilo::CheckOptions</name>
    <message>
        <source>--csv cannot write to %1.</source>
        <translation>--csv kann nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Cannot write the output.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Plays a guess-the-number program, and says what is wrong with it.
This is no sandbox: the program runs with your rights, as if you ran it yourself.</source>
        <translation>Spielt ein Zahlenratespiel und sagt, was daran falsch ist.
Dies ist keine Sandbox: Das Programm läuft mit deinen Rechten, als hättest du es selbst gestartet.</translation>
    </message>
    <message>
        <source>The exercise: quick (1-32), classic (1-100) or thousand (1-1000).</source>
        <translation>Die Aufgabe: quick (1-32), classic (1-100) oder thousand (1-1000).</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>One end of another range. Needs --high.</source>
        <translation>Ein Ende eines anderen Bereichs. Braucht --high.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>The other end. With no range, the program&apos;s opening words give it.</source>
        <translation>Das andere Ende. Ohne Bereich gelten die ersten Worte des Programms.</translation>
    </message>
    <message>
        <source>The reply to an opening question. Repeat it for each, in order.</source>
        <translation>Die Antwort auf eine Eingangsfrage. Für jede wiederholen, der Reihe nach.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A file that the teacher supplies to every program. Can be repeated.</source>
        <translation>Eine Datei der Lehrkraft für jedes Programm. Wiederholbar.</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The time for playing one program. The default is 30.</source>
        <translation>Die Spielzeit für ein Programm. Vorgabe: 30.</translation>
    </message>
    <message>
        <source>How many processes run at a time. The default is one a core.</source>
        <translation>Wie viele Prozesse gleichzeitig laufen. Vorgabe: einer je Kern.</translation>
    </message>
    <message>
        <source>Let a warning fail.</source>
        <translation>Eine Warnung als Fehler werten.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Den Bericht als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Also write a table of the verdicts to this file.</source>
        <translation>Zusätzlich eine Tabelle der Urteile in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>PATH...</source>
        <translation>PFAD...</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>| -- COMMAND...</source>
        <translation>| -- BEFEHL...</translation>
    </message>
    <message>
        <source>Name files or folders to check, or else a command after --. --help says more.</source>
        <translation>Nenne Dateien oder Ordner zum Prüfen, oder aber einen Befehl nach --. --help sagt mehr.</translation>
    </message>
    <message>
        <source>--with needs a file, and %1 is none.</source>
        <translation>--with braucht eine Datei, und %1 ist keine.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Es gibt keinen Befehl %1.</translation>
    </message>
    <message>
        <source>The program guesses, and HiLo answers higher, lower or correct.</source>
        <translation>Das Programm rät, und HiLo antwortet higher, lower oder correct.</translation>
    </message>
    <message>
        <source>low,high,correct</source>
        <translation>niedrig,hoch,richtig</translation>
    </message>
    <message>
        <source>--replies takes three different words with commas between, and needs --guesser.</source>
        <translation>--replies nimmt drei verschiedene Wörter mit Kommas dazwischen und braucht --guesser.</translation>
    </message>
    <message>
        <source>--feedback cannot write to %1.</source>
        <translation>--feedback kann nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>The answers for a guess that is too low, too high and correct, if HiLo cannot learn them.</source>
        <translation>Die Antworten auf einen zu kleinen, zu großen und richtigen Tipp, falls HiLo sie nicht selbst findet.</translation>
    </message>
    <message>
        <source>Also write a page for each student into this folder.</source>
        <translation>Schreibt außerdem für jede Person eine Seite in diesen Ordner.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Source files, executables, or folders or zips of them.</source>
        <translation>Quelldateien, ausführbare Dateien oder Ordner und Zip-Dateien damit.</translation>
    </message>
    <message>
        <source>Anything else, such as: ruby guess.rb</source>
        <translation>Alles andere, etwa: ruby guess.rb</translation>
    </message>
    <message>
        <source>--hand-back cannot write to %1.</source>
        <translation>--hand-back kann nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Also write marks.csv and feedback.zip into this folder, ready to upload.</source>
        <translation>Schreibt auch marks.csv und feedback.zip in diesen Ordner, fertig zum Hochladen.</translation>
    </message>
    <message>
        <source>The full mark. The default is 100.</source>
        <translation>Die volle Punktzahl. Vorgabe ist 100.</translation>
    </message>
</context>
<context>
    <name>hilo::CheckPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Programm prüfen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Do Not Run</source>
        <translation>&amp;Nicht starten</translation>
    </message>
    <message>
        <source>&amp;Check Again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Only those that need a &amp;look</source>
        <translation>Nur Zwei&amp;felsfälle</translation>
    </message>
    <message>
        <source>Give More T&amp;ime</source>
        <translation>Mehr Zei&amp;t geben</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Drop a program here, or a whole class</source>
        <translation>Zieh ein Programm hierher, oder eine ganze Klasse</translation>
    </message>
    <message>
        <source>A file, a folder, or the zip that you downloaded.
Java, Python, C, C++ or JavaScript.
HiLo plays each guessing game, and says what is wrong with it.</source>
        <translation>Eine Datei, einen Ordner oder die heruntergeladene Zip-Datei.
Java, Python, C, C++ oder JavaScript.
HiLo spielt jedes Ratespiel und sagt, was daran falsch ist.</translation>
    </message>
    <message>
        <source>A &amp;Sheet of the Results (CSV)…</source>
        <translation>Eine &amp;Tabelle der Ergebnisse (CSV)…</translation>
    </message>
    <message>
        <source>A Page of &amp;Feedback for Each Student…</source>
        <translation>Eine Seite &amp;Rückmeldung für jede Person…</translation>
    </message>
    <message>
        <source>Looking for programs…</source>
        <translation>Programme werden gesucht…</translation>
    </message>
    <message>
        <source>Checked %1 of %2…</source>
        <translation>%1 von %2 geprüft…</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird übersetzt…</translation>
    </message>
    <message>
        <source>Checking: %1…</source>
        <translation>Wird geprüft: %1…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Run what was handed in?</source>
        <translation>Die Abgabe ausführen?</translation>
    </message>
    <message>
        <source>A program runs with your rights, as if you started it yourself, so it can read and change your files. Check only programs that you would run.</source>
        <translation>Ein Programm läuft mit deinen Rechten, als hättest du es selbst gestartet, und kann also deine Dateien lesen und ändern. Prüfe nur Programme, die du ausführen würdest.</translation>
    </message>
    <message>
        <source>Pages: %1.</source>
        <translation>Seiten: %1.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>Replace the files?</source>
        <translation>Die Dateien ersetzen?</translation>
    </message>
    <message>
        <source>That folder already has files of the same names.</source>
        <translation>In diesem Ordner gibt es schon Dateien mit denselben Namen.</translation>
    </message>
    <message>
        <source>Folder to Save In</source>
        <translation>Ordner zum Speichern</translation>
    </message>
    <message>
        <source>Han&amp;d Back…</source>
        <translation>&amp;Rückgabe…</translation>
    </message>
</context>
<context>
    <name>hilo::CodeDialog</name>
    <message>
        <source>Enter Code</source>
        <translation>Code eingeben</translation>
    </message>
    <message>
        <source>Enter the &amp;code that you were given:</source>
        <translation>Gib den &amp;Code ein, den du bekommen hast:</translation>
    </message>
</context>
<context>
    <name>hilo::CommandLine</name>
    <message>
        <source>Speak this language: %1.</source>
        <translation>Diese Sprache verwenden: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version number.</source>
        <translation>Die Versionsnummer anzeigen.</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. A long option starts with two dashes.</source>
        <translation>Unbekannte Option „%1“. Eine lange Option beginnt mit zwei Strichen.</translation>
    </message>
    <message>
        <source>--language must be one of %1, not &apos;%2&apos;.</source>
        <translation>--language muss eine von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>--game must be quick, classic or thousand, not &apos;%1&apos;.</source>
        <translation>--game muss quick, classic oder thousand sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>A custom game needs both --low and --high.</source>
        <translation>Ein eigener Bereich braucht sowohl --low als auch --high.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 geht nicht zusammen mit --%2.</translation>
    </message>
</context>
<context>
    <name>hilo::ConsoleWording</name>
    <message>
        <source>Guess the secret number between %1 and %2</source>
        <translation>Errate die Geheimzahl zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Guess the number between %1 and %2, or enter -1 to give up.</source>
        <translation>Errate die Zahl zwischen %1 und %2, oder gib mit -1 auf.</translation>
    </message>
    <message>
        <source>Guess a number between %1 and %2.</source>
        <translation>Errate eine Zahl zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Next guess: </source>
        <translation>Nächster Versuch: </translation>
    </message>
    <message>
        <source>Your guess: </source>
        <translation>Dein Versuch: </translation>
    </message>
    <message>
        <source>Your guess is too low.</source>
        <translation>Deine Zahl ist zu niedrig.</translation>
    </message>
    <message>
        <source>Your guess is too high.</source>
        <translation>Deine Zahl ist zu hoch.</translation>
    </message>
    <message>
        <source>Too low. Try again.</source>
        <translation>Zu niedrig. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Too high. Try again.</source>
        <translation>Zu hoch. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Your guess #%1 was low</source>
        <translation>Dein %1. Versuch war zu niedrig</translation>
    </message>
    <message>
        <source>Your guess #%1 was high</source>
        <translation>Dein %1. Versuch war zu hoch</translation>
    </message>
    <message>
        <source>Error: Above maximum value of %1</source>
        <translation>Fehler: Über dem Höchstwert %1</translation>
    </message>
    <message>
        <source>Error: Below minimum value of %1</source>
        <translation>Fehler: Unter dem Mindestwert %1</translation>
    </message>
    <message>
        <source>Error: Line is longer than %1 characters</source>
        <translation>Fehler: Die Zeile ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>Invalid integer</source>
        <translation>Keine ganze Zahl</translation>
    </message>
    <message>
        <source>That code is mistyped. Please check each character.</source>
        <translation>Der Code ist vertippt. Bitte prüfe jedes Zeichen.</translation>
    </message>
    <message>
        <source>That code is mistyped, or needs a newer version of HiLo.</source>
        <translation>Der Code ist vertippt oder braucht ein neueres HiLo.</translation>
    </message>
    <message>
        <source>You gave up. %1</source>
        <translation>Du hast aufgegeben. %1</translation>
    </message>
    <message>
        <source>You&apos;ve guessed correct!</source>
        <translation>Du hast richtig geraten!</translation>
    </message>
    <message>
        <source>Congratulations. You guessed the number!</source>
        <translation>Glückwunsch. Du hast die Zahl erraten!</translation>
    </message>
    <message>
        <source>Your guess #%1 was correct</source>
        <translation>Dein %1. Versuch war richtig</translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation>Glückwunsch!</translation>
    </message>
    <message numerus="yes">
        <source>You got the right number in %n guess(es).</source>
        <translation>
            <numerusform>Du hast die richtige Zahl mit %n Versuch gefunden.</numerusform>
            <numerusform>Du hast die richtige Zahl mit %n Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers from %1 to %2 were still possible.</source>
        <translation>Die Zahlen von %1 bis %2 waren noch möglich.</translation>
    </message>
    <message>
        <source>The number was %1.</source>
        <translation>Die Zahl war %1.</translation>
    </message>
    <message>
        <source>Total guesses: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Too low: %1</source>
        <translation>Zu niedrig: %1</translation>
    </message>
    <message>
        <source>Too high: %1</source>
        <translation>Zu hoch: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) were played.</source>
        <translation>
            <numerusform>%n Spiel wurde gespielt.</numerusform>
            <numerusform>%n Spiele wurden gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Think of a number between %1 and %2.</source>
        <translation>Denk dir eine Zahl zwischen %1 und %2 aus.</translation>
    </message>
    <message>
        <source>That cannot be: you say %1 is too high, but %1 is the lowest number.</source>
        <translation>Das kann nicht sein: Du sagst, %1 ist zu hoch, aber %1 ist die kleinste Zahl.</translation>
    </message>
    <message>
        <source>That cannot be: you say %1 is too low, but %1 is the highest number.</source>
        <translation>Das kann nicht sein: Du sagst, %1 ist zu niedrig, aber %1 ist die größte Zahl.</translation>
    </message>
    <message>
        <source>That cannot be: you say %1 is too high, but you said %2 is too low.</source>
        <translation>Das kann nicht sein: Du sagst, %1 ist zu hoch, aber %2 war zu niedrig.</translation>
    </message>
    <message>
        <source>That cannot be: you say %1 is too low, but you said %2 is too high.</source>
        <translation>Das kann nicht sein: Du sagst, %1 ist zu niedrig, aber %2 war zu hoch.</translation>
    </message>
    <message numerus="yes">
        <source>I found your number in %n guess(es).</source>
        <translation>
            <numerusform>Ich habe deine Zahl mit %n Versuch gefunden.</numerusform>
            <numerusform>Ich habe deine Zahl mit %n Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>best</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>unnütz</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) = %1 par + %2 choices %3 %4 luck</source>
        <translation>
            <numerusform>%n Versuch = %1 Par + %2 Wahl %3 %4 Glück</numerusform>
            <numerusform>%n Versuche = %1 Par + %2 Wahl %3 %4 Glück</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1 %2 %3: %4, %5 -&gt; %6 left</source>
        <translation>#%1 %2 %3: %4, %5 -&gt; %6 übrig</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>low</source>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
</context>
<context>
    <name>hilo::Conversation</name>
    <message>
        <source>Error: Character entered is not a valid response.</source>
        <translation>Fehler: Dieses Zeichen ist keine gültige Antwort.</translation>
    </message>
    <message>
        <source>Invalid entry, please re-enter: </source>
        <translation>Ungültige Eingabe, bitte noch einmal: </translation>
    </message>
    <message>
        <source>Play again (Y/N)? </source>
        <translation>Noch einmal spielen (J/N)? </translation>
    </message>
    <message>
        <source>There is no answer to take back.</source>
        <translation>Es gibt keine Antwort, die du zurücknehmen kannst.</translation>
    </message>
    <message>
        <source>Please answer h, l, c or u.</source>
        <translation>Bitte antworte mit h, n, r oder z.</translation>
    </message>
    <message>
        <source> (h = too high, l = too low, c = correct, u = undo): </source>
        <translation> (h = zu hoch, n = zu niedrig, r = richtig, z = zurück): </translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Ist es %1?</translation>
    </message>
</context>
<context>
    <name>hilo::CsvDialog</name>
    <message>
        <source>CSV with semicolons, for Excel in much of Europe (*.csv)</source>
        <translation>CSV mit Semikolons, für deutsches Excel (*.csv)</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>CSV with commas (*.csv)</source>
        <translation>CSV mit Kommas (*.csv)</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Die Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be written. Try another folder.</source>
        <translation>%1 ließ sich nicht schreiben. Versuch einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>hilo::FindingView</name>
    <message>
        <source>Transcript</source>
        <translation>Mitschrift</translation>
    </message>
    <message>
        <source>Secrets that were seen: %1 to %2</source>
        <translation>Gesehene Geheimzahlen: %1 bis %2</translation>
    </message>
    <message>
        <source>A fair share</source>
        <translation>Gerechter Anteil</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Type them into Answers, under More Settings.</source>
        <translation>Trage sie unter Mehr Einstellungen bei Antworten ein.</translation>
    </message>
    <message>
        <source>Choose the exercise above.</source>
        <translation>Wähle oben die Aufgabe.</translation>
    </message>
    <message>
        <source>Type its own words into the three replies above.</source>
        <translation>Trage seine eigenen Wörter oben in die drei Antworten ein.</translation>
    </message>
    <message>
        <source>If the teacher supplies one, add it under More Settings.</source>
        <translation>Wenn die Lehrkraft so etwas stellt, füge es unter Mehr Einstellungen hinzu.</translation>
    </message>
    <message>
        <source>Give it more time.</source>
        <translation>Gib ihm mehr Zeit.</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>Noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Whole So&amp;urce</source>
        <translation>Ganzer &amp;Quelltext</translation>
    </message>
</context>
<context>
    <name>hilo::GameActions</name>
    <message>
        <source>Quic&amp;k 1–32</source>
        <translation>&amp;Kurz 1–32</translation>
    </message>
    <message>
        <source>&amp;Classic 1–100</source>
        <translation>K&amp;lassisch 1–100</translation>
    </message>
    <message>
        <source>&amp;Thousand 1–1000</source>
        <translation>&amp;Tausend 1–1000</translation>
    </message>
    <message>
        <source>Custom &amp;Range…</source>
        <translation>Eigener &amp;Bereich…</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Diese Runde aufgeben?</translation>
    </message>
    <message>
        <source>You will see the answer, and the round ends.</source>
        <translation>Du siehst dann die Lösung, und die Runde ist zu Ende.</translation>
    </message>
    <message>
        <source>Give &amp;Up</source>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Leave this round?</source>
        <translation>Diese Runde verlassen?</translation>
    </message>
    <message numerus="yes">
        <source>It has %n guess(es) so far, and you cannot come back to it.</source>
        <translation>
            <numerusform>Sie hat bisher %n Versuch, und du kannst nicht zu ihr zurückkehren.</numerusform>
            <numerusform>Sie hat bisher %n Versuche, und du kannst nicht zu ihr zurückkehren.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Start New Game</source>
        <translation>&amp;Neues Spiel beginnen</translation>
    </message>
    <message>
        <source>The dodger gets away, and the round ends.</source>
        <translation>Der Ausweicher entkommt, und die Runde endet.</translation>
    </message>
</context>
<context>
    <name>hilo::GeneratorExperiment</name>
    <message>
        <source>&amp;Seed:</source>
        <translation>Star&amp;twert:</translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation>Wie&amp;derholen</translation>
    </message>
    <message>
        <source>&amp;Draws:</source>
        <translation>Zieh&amp;ungen:</translation>
    </message>
    <message>
        <source>Next state = (state × %1 + %2), cut to %3 bits</source>
        <translation>Neuer Zustand = (Zustand × %1 + %2), auf %3 Bit gekürzt</translation>
    </message>
    <message>
        <source>A seed is a whole number that fits in 64 bits.</source>
        <translation>Ein Startwert ist eine ganze Zahl, die in 64 Bit passt.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Top 31 bits</source>
        <translation>Obere 31 Bit</translation>
    </message>
    <message>
        <source>Last two digits + 1</source>
        <translation>Letzte 2 Ziffern + 1</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Geheimzahl %1</translation>
    </message>
    <message>
        <source>In %1 draws, each number came up from %2 to %3 times</source>
        <translation>In %1 Ziehungen kam jede Zahl %2- bis %3-mal vor</translation>
    </message>
    <message>
        <source>A fair share</source>
        <translation>Gerechter Anteil</translation>
    </message>
    <message>
        <source>A computer cannot roll dice. It keeps scrambling one number, the state, which is so long that the secrets taken from it look random.</source>
        <translation>Ein Computer kann nicht würfeln. Er mischt immer wieder eine Zahl durch, den Zustand. Sie ist so lang, dass die Geheimzahlen daraus zufällig wirken.</translation>
    </message>
    <message>
        <source>From the seed</source>
        <translation>Aus dem Startwert</translation>
    </message>
</context>
<context>
    <name>hilo::GuessPlaces</name>
    <message numerus="yes">
        <source>%n empty place(s)</source>
        <translation>
            <numerusform>%n freier Platz</numerusform>
            <numerusform>%n freie Plätze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::GuessPlot</name>
    <message>
        <source>Guesses for each secret. Tried: %1. Over the bound of %2: %3. Missed: %4.</source>
        <translation>Versuche je Geheimzahl. Geprüft: %1. Über der Schranke von %2: %3. Verfehlt: %4.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>Guesses for each secret</source>
        <translation>Versuche je Geheimzahl</translation>
    </message>
</context>
<context>
    <name>hilo::HelpPage</name>
    <message>
        <source>&amp;Previous Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>Help page</source>
        <translation>Hilfeseite</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>hilo::Histogram</name>
    <message numerus="yes">
        <source>%1: %2 time(s)</source>
        <translation>
            <numerusform>%1: %2-mal</numerusform>
            <numerusform>%1: %2-mal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::Keypad</name>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>hilo::LadderPage</name>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Other Ranges…</source>
        <translation>Andere &amp;Bereiche…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Clear…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message numerus="yes">
        <source>in %n guess(es)</source>
        <translation>
            <numerusform>in %n Versuch</numerusform>
            <numerusform>in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading your rounds…</source>
        <translation>Deine Runden werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 file(s) left out: locked, or from a newer HiLo.</source>
        <translation>
            <numerusform>%1 Datei ausgelassen: gesperrt oder von einem neueren HiLo.</numerusform>
            <numerusform>%1 Dateien ausgelassen: gesperrt oder von einem neueren HiLo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 round(s).</source>
        <translation>
            <numerusform>%1 Runde.</numerusform>
            <numerusform>%1 Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best is %n guess(es).</source>
        <translation>
            <numerusform>Dein Rekord: %n Versuch.</numerusform>
            <numerusform>Dein Rekord: %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guesses in a win</source>
        <translation>Versuche bis zum Sieg</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Noch kein Sieg.</translation>
    </message>
    <message>
        <source>three stars</source>
        <translation>drei Sterne</translation>
    </message>
    <message>
        <source>Clear your stars and rounds?</source>
        <translation>Deine Sterne und Runden löschen?</translation>
    </message>
    <message numerus="yes">
        <source>This deletes %1 finished round(s), and all their stars, for good.</source>
        <translation>
            <numerusform>Das löscht %1 beendete Runde und ihre Sterne für immer.</numerusform>
            <numerusform>Das löscht %1 beendete Runden und alle ihre Sterne für immer.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Deleting your rounds…</source>
        <translation>Deine Runden werden gelöscht…</translation>
    </message>
    <message>
        <source>Some rounds could not be deleted.</source>
        <translation>Einige Runden ließen sich nicht löschen.</translation>
    </message>
    <message>
        <source>Dodger, %1</source>
        <translation>Ausweicher, %1</translation>
    </message>
</context>
<context>
    <name>hilo::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Search as c&amp;ode</source>
        <translation>Als C&amp;ode</translation>
    </message>
    <message>
        <source>&amp;Which way wins?</source>
        <translation>&amp;Wer gewinnt?</translation>
    </message>
    <message>
        <source>Random n&amp;umbers</source>
        <translation>Zufa&amp;llszahlen</translation>
    </message>
</context>
<context>
    <name>hilo::LuckChart</name>
    <message>
        <source>Luck saved %1</source>
        <translation>Glück sparte %1</translation>
    </message>
    <message>
        <source>Bad luck added %1</source>
        <translation>Pech kostete %1</translation>
    </message>
    <message>
        <source>Luck did nothing</source>
        <translation>Kein Glück, kein Pech</translation>
    </message>
    <message>
        <source>Best play takes %1</source>
        <translation>Bestes Spiel: %1</translation>
    </message>
    <message>
        <source>Choices added none</source>
        <translation>Wahl kostete nichts</translation>
    </message>
    <message>
        <source>Choices added %1</source>
        <translation>Wahl kostete %1</translation>
    </message>
</context>
<context>
    <name>hilo::MainWindow</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Give &amp;Up</source>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>H&amp;inweis</translation>
    </message>
    <message>
        <source>Guess in &amp;Dialogs</source>
        <translation>In &amp;Dialogen raten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>T&amp;eilen…</translation>
    </message>
    <message>
        <source>&amp;Enter Code…</source>
        <translation>&amp;Code eingeben…</translation>
    </message>
    <message>
        <source>&amp;Back to the Game</source>
        <translation>&amp;Zurück zum Spiel</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielregeln</translation>
    </message>
    <message>
        <source>&amp;About HiLo</source>
        <translation>Über &amp;HiLo</translation>
    </message>
    <message>
        <source>HiLo</source>
        <translation>HiLo</translation>
    </message>
    <message>
        <source>&amp;Check a Program</source>
        <translation>&amp;Programm prüfen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch (englisch)</translation>
    </message>
    <message>
        <source>A &amp;Lesson</source>
        <translation>Eine &amp;Unterrichtsstunde (englisch)</translation>
    </message>
    <message>
        <source>For &amp;Students</source>
        <translation>Für &amp;Lernende (englisch)</translation>
    </message>
    <message>
        <source>&amp;Stars</source>
        <translation>&amp;Sterne</translation>
    </message>
</context>
<context>
    <name>hilo::MessageDialog</name>
    <message>
        <source>HiLo</source>
        <translation>HiLo</translation>
    </message>
    <message>
        <source>HiLo tells you if it was &lt;b&gt;too low&lt;/b&gt; or &lt;b&gt;too high&lt;/b&gt;. Numbers that it cannot be fade away.</source>
        <translation>HiLo sagt dir, ob sie &lt;b&gt;zu niedrig&lt;/b&gt; oder &lt;b&gt;zu hoch&lt;/b&gt; war. Zahlen, die es nicht sein können, verblassen.</translation>
    </message>
    <message>
        <source>Reach the goal to earn three stars. What happens if you always guess the middle?</source>
        <translation>Erreiche das Ziel, und du bekommst drei Sterne. Was passiert, wenn du immer die Mitte nimmst?</translation>
    </message>
    <message>
        <source>&lt;b&gt;Hint&lt;/b&gt; names a good guess. After a round, &lt;b&gt;Review&lt;/b&gt; shows which of yours were well chosen, and what was luck.</source>
        <translation>&lt;b&gt;Hinweis&lt;/b&gt; nennt eine gute Zahl. Nach einer Runde zeigt der &lt;b&gt;Rückblick&lt;/b&gt;, was gut gewählt und was Glück war.</translation>
    </message>
    <message>
        <source>Then try to &lt;b&gt;catch the dodger&lt;/b&gt;, or let HiLo guess your number in &lt;b&gt;Reverse&lt;/b&gt;.</source>
        <translation>Danach kannst du &lt;b&gt;den Ausweicher fangen&lt;/b&gt;, oder HiLo rät &lt;b&gt;umgekehrt&lt;/b&gt; deine Zahl.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>&lt;p&gt;Guess the number, and see why halving wins.&lt;/p&gt;&lt;p&gt;HiLo is free software under the MIT licence. It uses Qt %1 under the GNU Lesser General Public License, version 3.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Errate die Zahl und sieh, warum Halbieren gewinnt.&lt;/p&gt;&lt;p&gt;HiLo ist freie Software unter der MIT-Lizenz. Es nutzt Qt %1 unter der GNU Lesser General Public License, Version 3.&lt;/p&gt;&lt;p&gt;Die deutsche Übersetzung hat ein Sprachmodell geschrieben.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About HiLo</source>
        <translation>Über HiLo</translation>
    </message>
    <message>
        <source>HiLo picks a secret number. Tap a number to guess it, or type one and press Enter.</source>
        <translation>HiLo denkt sich eine geheime Zahl aus. Tippe auf eine Zahl, um sie zu raten, oder gib eine ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Your stars are kept. Can you collect all 36?</source>
        <translation>Deine Sterne bleiben dir. Schaffst du alle 36?</translation>
    </message>
</context>
<context>
    <name>hilo::Modes</name>
    <message>
        <source>H&amp;int</source>
        <translation>H&amp;inweis</translation>
    </message>
    <message>
        <source>Give &amp;Up</source>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>My number is smaller</source>
        <translation>Meine Zahl ist kleiner</translation>
    </message>
    <message>
        <source>That is my number</source>
        <translation>Das ist meine Zahl</translation>
    </message>
    <message>
        <source>My number is bigger</source>
        <translation>Meine Zahl ist größer</translation>
    </message>
    <message>
        <source>Find the &amp;Secret</source>
        <translation>&amp;Geheimzahl finden</translation>
    </message>
    <message>
        <source>HiLo picks, you guess</source>
        <translation>HiLo wählt, du rätst</translation>
    </message>
    <message>
        <source>Guess my number!</source>
        <translation>Errate meine Zahl!</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Deine Versuche</translation>
    </message>
    <message>
        <source>Play against the dodger, who has no secret and never lies.</source>
        <translation>Gegen den Ausweicher spielen, der keine Geheimzahl hat und nie lügt.</translation>
    </message>
    <message>
        <source>Catch the &amp;Dodger</source>
        <translation>&amp;Ausweicher fangen</translation>
    </message>
    <message>
        <source>The number runs away</source>
        <translation>Die Zahl läuft davon</translation>
    </message>
    <message>
        <source>Dodger: there is no secret. HiLo dodges your guesses, but never lies.</source>
        <translation>Ausweicher: Es gibt keine Geheimzahl. HiLo weicht aus, lügt aber nie.</translation>
    </message>
    <message>
        <source>Catch the dodger!</source>
        <translation>Fang den Ausweicher!</translation>
    </message>
    <message>
        <source>Think of a number, and let HiLo guess it.</source>
        <translation>Eine Zahl ausdenken und HiLo raten lassen.</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Umgekehrt</translation>
    </message>
    <message>
        <source>You pick, HiLo guesses</source>
        <translation>Du wählst, HiLo rät</translation>
    </message>
    <message>
        <source>HiLo’s guesses</source>
        <translation>HiLos Versuche</translation>
    </message>
    <message>
        <source>Too high (H)</source>
        <translation>Zu hoch (H)</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Correct (C)</source>
        <translation>Richtig (R)</translation>
    </message>
    <message>
        <source>C</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Too low (L)</source>
        <translation>Zu niedrig (N)</translation>
    </message>
    <message>
        <source>L</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Undo (U)</source>
        <translation>Zurück (Z)</translation>
    </message>
    <message>
        <source>U</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>With a hint, you earn at most two stars.</source>
        <translation>Mit einem Hinweis bekommst du höchstens zwei Sterne.</translation>
    </message>
</context>
<context>
    <name>hilo::MoveInput</name>
    <message>
        <source>&amp;Your guess:</source>
        <translation>Dein &amp;Versuch:</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>&amp;Keypad</source>
        <translation>&amp;Ziffern</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
</context>
<context>
    <name>hilo::MoveModel</name>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>Am Anfang: %1</translation>
    </message>
</context>
<context>
    <name>hilo::NoticeBar</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>You can play on, but your game is not being saved. The disk may be full, or the folder cannot be written.</source>
        <translation>Du kannst weiterspielen, aber dein Spiel wird nicht gespeichert. Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt.</translation>
    </message>
    <message numerus="yes">
        <source>%n saved round(s) could not be read, and were set aside in %1</source>
        <translation>
            <numerusform>%n gespeicherte Runde war nicht lesbar und liegt jetzt in %1</numerusform>
            <numerusform>%n gespeicherte Runden waren nicht lesbar und liegen jetzt in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved round(s) could not be resumed, and were left in %1</source>
        <translation>
            <numerusform>%n gespeicherte Runde ließ sich nicht fortsetzen und bleibt in %1</numerusform>
            <numerusform>%n gespeicherte Runden ließen sich nicht fortsetzen und bleiben in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::NumberChart</name>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, ausgeschlossen</translation>
    </message>
    <message>
        <source>Chart of the numbers from %1.</source>
        <translation>Tafel der Zahlen von %1.</translation>
    </message>
</context>
<context>
    <name>hilo::NumberLine</name>
    <message>
        <source>Tap or drag to pick a number</source>
        <translation>Tippe oder ziehe, um eine Zahl zu wählen</translation>
    </message>
    <message>
        <source>Number line from %1.</source>
        <translation>Zahlenstrahl von %1.</translation>
    </message>
</context>
<context>
    <name>hilo::NumberView</name>
    <message>
        <source>The dodger is caught.</source>
        <translation>Der Ausweicher ist gefangen.</translation>
    </message>
    <message>
        <source>The dodger could be any of them.</source>
        <translation>Der Ausweicher kann jede davon sein.</translation>
    </message>
    <message>
        <source>Before guess %1: %2</source>
        <translation>Vor dem %1. Versuch: %2</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>Die Zahl</translation>
    </message>
</context>
<context>
    <name>hilo::OptionPane</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>HiLo</source>
        <translation>HiLo</translation>
    </message>
    <message>
        <source>%1 – Guess %2</source>
        <translation>%1 – %2. Versuch</translation>
    </message>
    <message>
        <source>%1 – Result</source>
        <translation>%1 – Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
</context>
<context>
    <name>hilo::OptionReader</name>
    <message>
        <source>Guess the number, and see why halving wins.</source>
        <translation>Errate die Zahl und sieh, warum Halbieren gewinnt.</translation>
    </message>
    <message>
        <source>Play quick (1-32), classic (1-100) or thousand (1-1000).</source>
        <translation>quick (1-32), classic (1-100) oder thousand (1-1000) spielen.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>One end of a custom range. Needs --high.</source>
        <translation>Ein Ende eines eigenen Bereichs. Braucht --high.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>The other end of a custom range. Needs --low.</source>
        <translation>Das andere Ende eines eigenen Bereichs. Braucht --low.</translation>
    </message>
    <message>
        <source>Pick the secrets that java.util.Random picks with this seed.</source>
        <translation>Die Geheimzahlen wählen, die java.util.Random mit diesem Startwert wählt.</translation>
    </message>
    <message>
        <source>Play the round of a game code.</source>
        <translation>Die Runde eines Spielcodes spielen.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Play in dialog boxes, one for each guess.</source>
        <translation>In Dialogen spielen, einem für jeden Versuch.</translation>
    </message>
    <message>
        <source>After each round, judge every guess.</source>
        <translation>Nach jeder Runde alle Versuche bewerten.</translation>
    </message>
    <message>
        <source>Print a game code for a new round, and exit.</source>
        <translation>Einen Spielcode für eine neue Runde ausgeben und beenden.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. --help lists the options.</source>
        <translation>Unerwartetes Argument „%1“. --help zeigt die Optionen.</translation>
    </message>
    <message>
        <source>--seed must be a whole number that fits in 64 bits, not &apos;%1&apos;.</source>
        <translation>--seed muss eine ganze Zahl sein, die in 64 Bit passt, nicht „%1“.</translation>
    </message>
    <message>
        <source>Make this number the first round&apos;s secret.</source>
        <translation>Diese Zahl zur Geheimzahl der ersten Runde machen.</translation>
    </message>
    <message>
        <source>Play in the window alone.</source>
        <translation>Nur im Fenster spielen.</translation>
    </message>
</context>
<context>
    <name>hilo::Page</name>
    <message>
        <source>&amp;Back to the Game</source>
        <translation>&amp;Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>hilo::RaceExperiment</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>S&amp;ecret:</source>
        <translation>&amp;Geheimzahl:</translation>
    </message>
    <message>
        <source>&amp;New Secret</source>
        <translation>&amp;Neue Zahl</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Sch&amp;ritt</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Three players look for the same secret. Who finds it first?</source>
        <translation>Drei suchen dieselbe Geheimzahl. Wer findet sie zuerst?</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Race Every Secret</source>
        <translation>Für &amp;jede Zahl</translation>
    </message>
    <message numerus="yes">
        <source>Halving wins, and needs no luck: it never takes more than %n guess(es).</source>
        <translation>
            <numerusform>Halbieren gewinnt, ganz ohne Glück: Es braucht nie mehr als %n Versuch.</numerusform>
            <numerusform>Halbieren gewinnt, ganz ohne Glück: Es braucht nie mehr als %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie, but “%1” was lucky: on average it takes %2 guesses, and halving %3.</source>
        <translation>Unentschieden, aber „%1“ hatte Glück: Es braucht im Mittel %2 Versuche, Halbieren %3.</translation>
    </message>
    <message>
        <source>“%1” wins, by luck: on average it takes %2 guesses, and halving %3.</source>
        <translation>„%1“ gewinnt, mit Glück: Es braucht im Mittel %2 Versuche, Halbieren %3.</translation>
    </message>
    <message>
        <source>One race for every secret, so that luck evens out. Ties: %1.</source>
        <translation>Ein Rennen für jede Geheimzahl, damit sich das Glück ausgleicht. Unentschieden: %1.</translation>
    </message>
    <message>
        <source>Race to find out</source>
        <translation>Das Rennen verrät es</translation>
    </message>
    <message>
        <source>Guesses at worst</source>
        <translation>Versuche, höchstens</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>im Mittel %1</translation>
    </message>
</context>
<context>
    <name>hilo::RaceTrack</name>
    <message>
        <source>Halving</source>
        <translation>Halbieren</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>Hochzählen</translation>
    </message>
    <message>
        <source>Guess %1: %2, %3</source>
        <translation>Versuch %1: %2, %3</translation>
    </message>
    <message>
        <source>Won %1 of %2 races</source>
        <translation>%1 von %2 Rennen gewonnen</translation>
    </message>
    <message numerus="yes">
        <source>Found in %1 guess(es)</source>
        <translation>
            <numerusform>Mit %1 Versuch gefunden</numerusform>
            <numerusform>Mit %1 Versuchen gefunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::RangeDialog</name>
    <message>
        <source>Custom Range</source>
        <translation>Eigener Bereich</translation>
    </message>
    <message>
        <source>Choose the numbers that the secret can be.</source>
        <translation>Wähle, in welchem Bereich die Geheimzahl liegt.</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Bis:</translation>
    </message>
</context>
<context>
    <name>hilo::ResultModel</name>
    <message>
        <source>pass</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warn</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>%1 correct</source>
        <translation>%1 richtig</translation>
    </message>
    <message>
        <source>%1 faulty</source>
        <translation>%1 fehlerhaft</translation>
    </message>
    <message numerus="yes">
        <source>%n need(s) a look</source>
        <translation>
            <numerusform>%n Zweifelsfall</numerusform>
            <numerusform>%n Zweifelsfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>%1 nicht geprüft</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>hilo::ReviewCard</name>
    <message>
        <source>List of guesses</source>
        <translation>Liste der Versuche</translation>
    </message>
    <message>
        <source>&amp;Choices or Luck?</source>
        <translation>&amp;Wahl oder Glück?</translation>
    </message>
    <message>
        <source>%1 was the number!</source>
        <translation>%1 war die Zahl!</translation>
    </message>
    <message>
        <source>%1 split the numbers well. No guess is better.</source>
        <translation>%1 hat die Zahlen gut geteilt. Besser geht es nicht.</translation>
    </message>
    <message>
        <source>%1 was close to the middle.</source>
        <translation>%1 lag nah an der Mitte.</translation>
    </message>
    <message>
        <source>So %1 told you nothing new.</source>
        <translation>%1 hat dir also nichts Neues verraten.</translation>
    </message>
    <message>
        <source>The best guess was %1.</source>
        <translation>Ideal war %1.</translation>
    </message>
    <message>
        <source>The best guesses were %1.</source>
        <translation>Ideal waren %1.</translation>
    </message>
    <message>
        <source>%1 was far from the middle, so as many as %2 numbers could be left, instead of %3.</source>
        <translation>%1 lag weit von der Mitte. So konnten %2 Zahlen übrig bleiben statt nur %3.</translation>
    </message>
    <message>
        <source>Numbers left. Tap a guess to see why.</source>
        <translation>Übrige Zahlen. Tippe einen Versuch an.</translation>
    </message>
</context>
<context>
    <name>hilo::SearchExperiment</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>S&amp;ecret:</source>
        <translation>&amp;Geheimzahl:</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Sch&amp;ritt</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Next &amp;Failure</source>
        <translation>Nächster &amp;Fehlschlag</translation>
    </message>
    <message>
        <source>No slip</source>
        <translation>Ohne Fehler</translation>
    </message>
    <message>
        <source>It finds all %1 secrets. Now switch in a slip.</source>
        <translation>Es findet alle %1 Geheimzahlen. Bau nun einen Fehler ein.</translation>
    </message>
    <message>
        <source>%1 of the %2 secrets now fail. Tap a red one to see why.</source>
        <translation>%1 der %2 Geheimzahlen scheitern jetzt. Tippe eine rote an, um zu sehen, warum.</translation>
    </message>
    <message>
        <source>%1 of an even sample of %2 secrets now fail. Tap a red one to see why.</source>
        <translation>%1 von %2 gleichmäßig verteilten Stichproben scheitern jetzt. Tippe eine rote an.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>The secret lies between low and high.</source>
        <translation>Die Geheimzahl liegt zwischen low und high.</translation>
    </message>
    <message>
        <source>The middle is %1.</source>
        <translation>Die Mitte ist %1.</translation>
    </message>
    <message>
        <source>low + high is %1, which does not fit, and wraps round.</source>
        <translation>low + high ist %1. Das passt nicht und läuft über.</translation>
    </message>
    <message>
        <source>It is not correct, so the search goes on.</source>
        <translation>Sie ist nicht richtig, also geht die Suche weiter.</translation>
    </message>
    <message>
        <source>low moves up to %1.</source>
        <translation>low steigt auf %1.</translation>
    </message>
    <message>
        <source>It was not too low, so low stays.</source>
        <translation>Sie war nicht zu niedrig, also bleibt low.</translation>
    </message>
    <message>
        <source>high moves down to %1.</source>
        <translation>high sinkt auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n guess(es).</source>
        <translation>
            <numerusform>Mit %n Versuch gefunden.</numerusform>
            <numerusform>Mit %n Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loop ends with %1 still left, so it is never guessed.</source>
        <translation>Die Schleife endet, obwohl %1 noch übrig ist. Sie wird nie geraten.</translation>
    </message>
    <message>
        <source>low stays where it was, so it will guess %1 for ever.</source>
        <translation>low bleibt, wo es war, also rät es für immer %1.</translation>
    </message>
    <message>
        <source>The sum overflowed, and %1 is outside the range.</source>
        <translation>Die Summe ist übergelaufen, und %1 liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Python’s own numbers never overflow, but a c_int32 holds at most %1.</source>
        <translation>Pythons eigene Zahlen laufen nie über, aber ein c_int32 fasst höchstens %1.</translation>
    </message>
    <message>
        <source>An int has 32 bits, so it holds at most %1.</source>
        <translation>Ein int hat 32 Bit und fasst höchstens %1.</translation>
    </message>
</context>
<context>
    <name>hilo::SecretDialog</name>
    <message>
        <source>Choose the Secret</source>
        <translation>Geheimzahl wählen</translation>
    </message>
    <message>
        <source>A &amp;secret from %1. It is not shown:</source>
        <translation>Eine &amp;Geheimzahl von %1. Sie wird nicht angezeigt:</translation>
    </message>
    <message>
        <source>&amp;Keypad</source>
        <translation>&amp;Ziffern</translation>
    </message>
</context>
<context>
    <name>hilo::ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Choose Game &gt; Enter Code and type this. Everyone gets the same secret.</source>
        <translation>Wähle Spiel &gt; Code eingeben und tippe dies ab. Alle bekommen dieselbe Geheimzahl.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Play This Round</source>
        <translation>Diese &amp;Runde spielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>&amp;New Code</source>
        <translation>&amp;Neuer Code</translation>
    </message>
    <message>
        <source>Choose &amp;Secret…</source>
        <translation>Zahl &amp;wählen…</translation>
    </message>
    <message>
        <source>This is the code that is being played.</source>
        <translation>Dieser Code wird gerade gespielt.</translation>
    </message>
    <message>
        <source>This code has a new secret.</source>
        <translation>Dieser Code hat eine neue Geheimzahl.</translation>
    </message>
    <message>
        <source>This code has the secret that you chose.</source>
        <translation>Dieser Code hat die Geheimzahl, die du gewählt hast.</translation>
    </message>
</context>
<context>
    <name>hilo::Sidebar</name>
    <message>
        <source>Guess in &amp;Dialogs</source>
        <translation>In &amp;Dialogen raten</translation>
    </message>
    <message>
        <source>Round from a game code</source>
        <translation>Runde mit Spielcode</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Ne&amp;w Game</source>
        <translation>N&amp;eues Spiel</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Programm prüfen</translation>
    </message>
</context>
<context>
    <name>hilo::Summary</name>
    <message>
        <source>&amp;Play Again</source>
        <translation>No&amp;ch einmal</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
</context>
<context>
    <name>hilo::TotalButton</name>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>hilo::WindowWording</name>
    <message>
        <source>Can you catch it in %1?</source>
        <translation>Fängst du ihn in %1?</translation>
    </message>
    <message>
        <source>Can you find it in %1?</source>
        <translation>Schaffst du es in %1?</translation>
    </message>
    <message>
        <source>Pick a number from %1 to %2.</source>
        <translation>Wähle eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>It runs away, but never lies.</source>
        <translation>Er läuft davon, lügt aber nie.</translation>
    </message>
    <message>
        <source>Try a bigger number.</source>
        <translation>Probier eine größere Zahl.</translation>
    </message>
    <message>
        <source>Try a smaller number.</source>
        <translation>Probier eine kleinere Zahl.</translation>
    </message>
    <message>
        <source>The dodger fled to the bigger numbers.</source>
        <translation>Der Ausweicher ist nach oben geflohen.</translation>
    </message>
    <message>
        <source>The dodger fled to the smaller numbers.</source>
        <translation>Der Ausweicher ist nach unten geflohen.</translation>
    </message>
    <message numerus="yes">
        <source>You caught the dodger in %n guess(es)!</source>
        <translation>
            <numerusform>Ausweicher gefangen, mit %n Versuch!</numerusform>
            <numerusform>Ausweicher gefangen, mit %n Versuchen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it in %n guess(es)!</source>
        <translation>
            <numerusform>Du hast sie mit %n Versuch gefunden!</numerusform>
            <numerusform>Du hast sie mit %n Versuchen gefunden!</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>The number was %1.</source>
        <translation>Die Zahl war %1.</translation>
    </message>
    <message>
        <source>The numbers from %1 were still possible.</source>
        <translation>Die Zahlen von %1 waren noch möglich.</translation>
    </message>
    <message>
        <source>Think of a number between %1 and %2.</source>
        <translation>Denk dir eine Zahl zwischen %1 und %2 aus.</translation>
    </message>
    <message>
        <source>I can find it in %1!</source>
        <translation>Ich schaffe es in %1!</translation>
    </message>
    <message>
        <source>You said that %1.</source>
        <translation>Du hast gesagt: %1.</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Ist es %1?</translation>
    </message>
    <message>
        <source>Quick 1–32</source>
        <translation>Kurz 1–32</translation>
    </message>
    <message>
        <source>Classic 1–100</source>
        <translation>Klassisch 1–100</translation>
    </message>
    <message>
        <source>Thousand 1–1000</source>
        <translation>Tausend 1–1000</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 is correct</source>
        <translation>%1 ist richtig</translation>
    </message>
    <message>
        <source>%1 is too low</source>
        <translation>%1 ist zu niedrig</translation>
    </message>
    <message>
        <source>%1 is too high</source>
        <translation>%1 ist zu hoch</translation>
    </message>
    <message numerus="yes">
        <source>%1 number(s) left</source>
        <translation>
            <numerusform>%1 Zahl übrig</numerusform>
            <numerusform>%1 Zahlen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>You already knew it was below %1.</source>
        <translation>Du wusstest schon, dass sie unter %1 liegt.</translation>
    </message>
    <message>
        <source>You already knew it was above %1.</source>
        <translation>Du wusstest schon, dass sie über %1 liegt.</translation>
    </message>
    <message>
        <source>Please use a whole number from %1 to %2.</source>
        <translation>Bitte nimm eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Try %1, the only number left.</source>
        <translation>Nimm die %1, die letzte Zahl.</translation>
    </message>
    <message>
        <source>Try %1, the middle of what is left.</source>
        <translation>Nimm die %1, die Mitte vom Rest.</translation>
    </message>
    <message>
        <source>Right first time! That is pure luck: it happens once in %L1 rounds.</source>
        <translation>Auf Anhieb richtig! Das ist reines Glück: Es passiert einmal in %L1 Runden.</translation>
    </message>
    <message>
        <source>Luck helped you too.</source>
        <translation>Das Glück half auch mit.</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>Du hattest Pech.</translation>
    </message>
    <message>
        <source>Next time, try the middle of what is left.</source>
        <translation>Nimm nächstes Mal die Mitte vom Rest.</translation>
    </message>
    <message>
        <source>No one could have caught the dodger sooner.</source>
        <translation>Niemand hätte den Ausweicher früher gefangen.</translation>
    </message>
    <message numerus="yes">
        <source>The middle of what is left catches the dodger in %n guess(es).</source>
        <translation>
            <numerusform>Mit der Mitte vom Rest fängst du ihn in %n Versuch.</numerusform>
            <numerusform>Mit der Mitte vom Rest fängst du ihn in %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was only one number, so there was no choice.</source>
        <translation>Es gab nur eine Zahl, also keine Wahl.</translation>
    </message>
    <message>
        <source>You made the best choice every time!</source>
        <translation>Du hast jedes Mal ideal gewählt!</translation>
    </message>
    <message>
        <source>All your choices were good!</source>
        <translation>Du hast immer gut gewählt!</translation>
    </message>
    <message>
        <source>Well done, you tracked it down!</source>
        <translation>Prima, du hast sie aufgespürt!</translation>
    </message>
    <message numerus="yes">
        <source>Well done: you made %n good choice(s)!</source>
        <translation>
            <numerusform>Prima: Du hast %n-mal gut gewählt!</numerusform>
            <numerusform>Prima: Du hast %n-mal gut gewählt!</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck? Press Hint.</source>
        <translation>Steckst du fest? Drücke „Hinweis“.</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)!</source>
        <translation>
            <numerusform>%n neuer Stern!</numerusform>
            <numerusform>%n neue Sterne!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>Ein neuer Rekord!</translation>
    </message>
    <message>
        <source>Next: the dodger, %1–%2</source>
        <translation>Weiter: Ausweicher, %1–%2</translation>
    </message>
    <message>
        <source>Next: %1–%2</source>
        <translation>Weiter: %1–%2</translation>
    </message>
    <message>
        <source>You were on the right track. Next time, keep going!</source>
        <translation>Du warst auf dem richtigen Weg. Mach beim nächsten Mal weiter!</translation>
    </message>
</context>
<context>
    <name>hilo::check::Archives</name>
    <message>
        <source>This is locked with a password: zip it again without one.</source>
        <translation>Das ist mit einem Passwort gesperrt: Packe es noch einmal ohne.</translation>
    </message>
    <message>
        <source>This is packed in a way that HiLo cannot read: unpack it first.</source>
        <translation>Das ist auf eine Art gepackt, die HiLo nicht lesen kann: Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>This is damaged, and cannot be unpacked.</source>
        <translation>Das ist beschädigt und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>This lies inside %1 other zips, which is too deep.</source>
        <translation>Das liegt in %1 anderen Zip-Dateien, und das ist zu tief.</translation>
    </message>
    <message>
        <source>This zip has more than %L1 entries, which is too many.</source>
        <translation>Diese Zip-Datei hat mehr als %L1 Einträge, und das sind zu viele.</translation>
    </message>
    <message>
        <source>This zip unpacks to more than %L1 MiB, which is too much.</source>
        <translation>Diese Zip-Datei ergibt entpackt mehr als %L1 MiB, und das ist zu viel.</translation>
    </message>
    <message>
        <source>This zip cannot be unpacked into the temporary folder, which may be full.</source>
        <translation>Diese Zip-Datei lässt sich nicht in den temporären Ordner entpacken. Vielleicht ist er voll.</translation>
    </message>
</context>
<context>
    <name>hilo::check::BuildFolder</name>
    <message>
        <source>HiLo could not copy it to a temporary folder.</source>
        <translation>HiLo konnte es nicht in einen temporären Ordner kopieren.</translation>
    </message>
    <message>
        <source>The compiler did not finish.</source>
        <translation>Der Compiler wurde nicht fertig.</translation>
    </message>
    <message>
        <source>It does not compile: mend the first error that the compiler names.</source>
        <translation>Es lässt sich nicht übersetzen: Behebe den ersten Fehler, den der Compiler nennt.</translation>
    </message>
    <message>
        <source>This machine has no %1. Install it, and check again.</source>
        <translation>Auf diesem Rechner fehlt %1. Installiere es, und prüfe erneut.</translation>
    </message>
    <message>
        <source>It needs a header, a module or a file that this machine lacks.</source>
        <translation>Es braucht einen Header, ein Modul oder eine Datei, die auf diesem Rechner fehlt.</translation>
    </message>
    <message>
        <source>It seems to be written for Python 2, and HiLo runs Python 3.</source>
        <translation>Es scheint für Python 2 geschrieben zu sein, und HiLo nutzt Python 3.</translation>
    </message>
    <message>
        <source>It seems to be written for another compiler, or another version of the language.</source>
        <translation>Es scheint für einen anderen Compiler oder eine andere Version der Sprache geschrieben zu sein.</translation>
    </message>
    <message>
        <source>It opens a window, and HiLo can only play a console and the boxes of JOptionPane.</source>
        <translation>Es öffnet ein Fenster, und HiLo kann nur eine Konsole und die Dialoge von JOptionPane spielen.</translation>
    </message>
    <message>
        <source>It is written for a web browser, and HiLo can only play programs in a console.</source>
        <translation>Es ist für einen Webbrowser geschrieben, und HiLo kann nur Programme in einer Konsole spielen.</translation>
    </message>
    <message>
        <source>It needs a class that was not handed in.</source>
        <translation>Es braucht eine Klasse, die nicht abgegeben wurde.</translation>
    </message>
    <message>
        <source>It seems to use “%1”, which needs %2 %3 or later.</source>
        <translation>Es scheint „%1“ zu benutzen, und dafür braucht es %2 %3 oder neuer.</translation>
    </message>
    <message>
        <source>This machine has %1 %2.</source>
        <translation>Dieser Rechner hat %1 %2.</translation>
    </message>
    <message>
        <source>It seems to want command-line arguments.</source>
        <translation>Es scheint Argumente auf der Befehlszeile zu erwarten.</translation>
    </message>
    <message>
        <source>The temporary folder %1 is full. Make room there, and check again.</source>
        <translation>Der temporäre Ordner %1 ist voll. Schaffe dort Platz, und prüfe noch einmal.</translation>
    </message>
    <message>
        <source>It cannot be played until the class HiLoGame is as the exercise describes it.</source>
        <translation>Es lässt sich erst spielen, wenn die Klasse HiLoGame so ist, wie die Aufgabe sie beschreibt.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, and that may be why it does not compile. Save it as UTF-8.</source>
        <translation>Die Datei ist nicht in UTF-8, und vielleicht lässt sie sich deshalb nicht übersetzen. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>It may need another file, and HiLo cannot tell which.</source>
        <translation>Es braucht vielleicht eine weitere Datei, und HiLo weiß nicht, welche.</translation>
    </message>
    <message>
        <source>It asks for nothing, and may be a part of a program in another file.</source>
        <translation>Es fragt nach nichts und ist vielleicht Teil eines Programms in einer anderen Datei.</translation>
    </message>
    <message>
        <source>Call srand(time(NULL)) once, before the first rand().</source>
        <translation>Rufe srand(time(NULL)) einmal auf, vor dem ersten rand().</translation>
    </message>
    <message>
        <source>The package line of %1 hides it from %2: take that line out.</source>
        <translation>Die package-Zeile von %1 versteckt die Klasse vor %2: Entferne diese Zeile.</translation>
    </message>
    <message>
        <source>The file random.py hides Python’s own module of that name: rename the file.</source>
        <translation>Die Datei random.py verdeckt Pythons eigenes Modul dieses Namens: Benenne die Datei um.</translation>
    </message>
    <message>
        <source>nextLine() reads only the line end that the last guess left behind. Call nextLine() once more before it, or use next().</source>
        <translation>nextLine() liest nur das Zeilenende, das vom letzten Tipp übrig ist. Rufe davor noch einmal nextLine() auf, oder nimm next().</translation>
    </message>
    <message>
        <source>== and != ask whether two strings are the same object, and not whether they have the same letters. Use equals().</source>
        <translation>== und != fragen, ob zwei Strings dasselbe Objekt sind, und nicht, ob sie dieselben Buchstaben haben. Nimm equals().</translation>
    </message>
    <message>
        <source>== and != ask whether two strings are the same object, and not whether they have the same letters. Use strcmp().</source>
        <translation>== und != fragen, ob zwei Strings dasselbe Objekt sind, und nicht, ob sie dieselben Buchstaben haben. Nimm strcmp().</translation>
    </message>
    <message>
        <source>This reads only the line end that the last guess left behind. Use scanf(&quot; %c&quot;, …), whose space skips it.</source>
        <translation>Hier wird nur das Zeilenende gelesen, das vom letzten Tipp übrig ist. Nimm scanf(&quot; %c&quot;, …): Das Leerzeichen überspringt es.</translation>
    </message>
    <message>
        <source>getline() reads only the line end that the last guess left behind. Use getline(cin &gt;&gt; ws, …), which skips it.</source>
        <translation>getline() liest nur das Zeilenende, das vom letzten Tipp übrig ist. Nimm getline(cin &gt;&gt; ws, …), das überspringt es.</translation>
    </message>
    <message>
        <source>Closing a Scanner closes System.in for good. Make one Scanner, and close it only at the very end.</source>
        <translation>Wer einen Scanner schließt, schließt System.in für immer. Lege einen einzigen Scanner an, und schließe ihn erst ganz am Ende.</translation>
    </message>
</context>
<context>
    <name>hilo::check::Evidence</name>
    <message>
        <source>HiLo could not make it happen again.</source>
        <translation>HiLo konnte es nicht wiederholen.</translation>
    </message>
    <message>
        <source>HiLo may have misread the program’s words.</source>
        <translation>HiLo hat die Worte des Programms vielleicht falsch verstanden.</translation>
    </message>
    <message>
        <source>Not checked, because of another result.</source>
        <translation>Nicht geprüft, wegen eines anderen Ergebnisses.</translation>
    </message>
    <message>
        <source>No fault was seen, but only %1 of the %2 trials could be made.</source>
        <translation>Es war kein Fehler zu sehen, aber nur %1 der %2 Proben waren möglich.</translation>
    </message>
    <message>
        <source>%1 So this is not proven: %2</source>
        <translation>%1 Deshalb ist dies nicht bewiesen: %2</translation>
    </message>
</context>
<context>
    <name>hilo::check::Exam</name>
    <message>
        <source>%1 rounds in a row had the same secret: pick a new one inside the loop that plays again.</source>
        <translation>%1 Runden nacheinander hatten dieselbe Geheimzahl: Ziehe sie innerhalb der Schleife neu, die das Spiel wiederholt.</translation>
    </message>
    <message>
        <source>HiLo could not follow several rounds in a row.</source>
        <translation>HiLo konnte nicht mehreren Runden nacheinander folgen.</translation>
    </message>
    <message>
        <source>Playing again gives a fresh secret, and “%1” ends it.</source>
        <translation>Eine neue Runde hat eine neue Geheimzahl, und „%1“ beendet es.</translation>
    </message>
    <message>
        <source>Playing again gives a fresh secret, but HiLo found no answer that ends it.</source>
        <translation>Eine neue Runde hat eine neue Geheimzahl, aber HiLo fand keine Antwort, die es beendet.</translation>
    </message>
    <message>
        <source>It asks about playing again, but ends without waiting for the answer: the line end after the last guess is probably read as the answer.</source>
        <translation>Es fragt nach einer neuen Runde, endet aber, ohne zu warten: Wohl wird das Zeilenende nach dem letzten Versuch als Antwort gelesen.</translation>
    </message>
    <message>
        <source>It ends after one round, but the exercise asks it to offer another: put the round inside a loop.</source>
        <translation>Es endet nach einer Runde, soll aber laut Aufgabe eine weitere anbieten: Setze die Runde in eine Schleife.</translation>
    </message>
    <message>
        <source>It plays one round.</source>
        <translation>Es spielt eine Runde.</translation>
    </message>
    <message>
        <source>After a win it goes on without a question that HiLo could answer with no.</source>
        <translation>Nach einem Sieg geht es weiter, ohne eine Frage, die HiLo verneinen könnte.</translation>
    </message>
    <message>
        <source>After “%1” to playing again, %2: check how the answer is read and compared.</source>
        <translation>Nach „%1“ auf die Frage nach einer neuen Runde %2: Prüfe, wie die Antwort gelesen und verglichen wird.</translation>
    </message>
    <message>
        <source>After a win it waits for something, and HiLo found no answer that starts another round.</source>
        <translation>Nach einem Sieg wartet es, und HiLo fand keine Antwort, die eine neue Runde beginnt.</translation>
    </message>
    <message>
        <source>In a later round HiLo won on guess %1, and it reports %2: set the counter back at the start of each round.</source>
        <translation>In einer späteren Runde gewann HiLo im %1. Versuch, gemeldet wird %2: Setze den Zähler zu Beginn jeder Runde zurück.</translation>
    </message>
    <message>
        <source>Too few rounds were won to check the count.</source>
        <translation>Zu wenige Runden wurden gewonnen, um den Zähler zu prüfen.</translation>
    </message>
    <message>
        <source>The number of guesses that it reports is right.</source>
        <translation>Die gemeldete Zahl der Versuche stimmt.</translation>
    </message>
    <message>
        <source>HiLo won on guess %1, and it reports %2: count every guess once, the winning one too.</source>
        <translation>HiLo gewann im %1. Versuch, gemeldet wird %2: Zähle jeden Versuch einmal, auch den richtigen.</translation>
    </message>
    <message>
        <source>HiLo won on guess %1, and cannot tell what the program means to count.</source>
        <translation>HiLo gewann im %1. Versuch und erkennt nicht, was das Programm zählen will.</translation>
    </message>
    <message>
        <source>It does not report the number of guesses.</source>
        <translation>Es meldet die Zahl der Versuche nicht.</translation>
    </message>
    <message>
        <source>Only the quick exercise asks for this.</source>
        <translation>Das verlangt nur die kurze Aufgabe.</translation>
    </message>
    <message>
        <source>the program crashes</source>
        <translation>stürzt das Programm ab</translation>
    </message>
    <message>
        <source>the program prints without end</source>
        <translation>schreibt das Programm ohne Ende</translation>
    </message>
    <message>
        <source>the program takes more and more memory</source>
        <translation>belegt das Programm immer mehr Speicher</translation>
    </message>
    <message>
        <source>the program neither asks for anything nor ends</source>
        <translation>fragt das Programm nichts und endet auch nicht</translation>
    </message>
    <message>
        <source>the program ends</source>
        <translation>endet das Programm</translation>
    </message>
    <message>
        <source>a new run</source>
        <translation>ein neuer Start</translation>
    </message>
    <message>
        <source>It starts and asks for a guess.</source>
        <translation>Es startet und fragt nach einer Zahl.</translation>
    </message>
    <message>
        <source>A guess that is too low is told that it is too high: swap the messages, or turn the comparison round.</source>
        <translation>Eine zu niedrige Zahl wird zu hoch genannt: Tausche die Meldungen, oder drehe den Vergleich um.</translation>
    </message>
    <message>
        <source>A guess that is too high is told that it is too low: swap the messages, or turn the comparison round.</source>
        <translation>Eine zu hohe Zahl wird zu niedrig genannt: Tausche die Meldungen, oder drehe den Vergleich um.</translation>
    </message>
    <message>
        <source>Its hints point the right way.</source>
        <translation>Seine Hinweise weisen in die richtige Richtung.</translation>
    </message>
    <message>
        <source>HiLo cannot tell which way the words point. For a low guess it says “%1”, and for a high one “%2”.</source>
        <translation>HiLo erkennt nicht, wohin die Worte weisen. Bei einer niedrigen Zahl heißt es „%1“, bei einer hohen „%2“.</translation>
    </message>
    <message>
        <source>Its hints fit one secret.</source>
        <translation>Seine Hinweise passen zu einer Geheimzahl.</translation>
    </message>
    <message>
        <source>In one round %1 is too low and %2 is too high</source>
        <translation>In derselben Runde ist %1 zu niedrig und %2 zu hoch</translation>
    </message>
    <message>
        <source>%1: are the numbers compared as text, or is the secret picked again for each guess?</source>
        <translation>%1: Werden die Zahlen als Text verglichen, oder wird die Geheimzahl bei jedem Versuch neu gezogen?</translation>
    </message>
    <message>
        <source>%1: pick the secret once, before the loop, and compare numbers with numbers.</source>
        <translation>%1: Ziehe die Geheimzahl einmal vor der Schleife, und vergleiche Zahlen mit Zahlen.</translation>
    </message>
    <message>
        <source>%1 is too low and %2 is too high, so no guess wins: look for &lt;= or &gt;= where &lt; or &gt; belongs.</source>
        <translation>%1 ist zu niedrig und %2 zu hoch, also gewinnt keine Zahl: Suche ein &lt;= oder &gt;=, wo &lt; oder &gt; hingehört.</translation>
    </message>
    <message>
        <source>At the right guess, %1: look at the code that runs after a win.</source>
        <translation>Bei der richtigen Zahl %1: Sieh dir den Code an, der nach einem Sieg läuft.</translation>
    </message>
    <message>
        <source>The right guess wins.</source>
        <translation>Die richtige Zahl gewinnt.</translation>
    </message>
    <message>
        <source>After the right guess it also says that the round is lost: leave that out after a win.</source>
        <translation>Nach dem richtigen Tipp meldet es auch, die Runde sei verloren: Lass das nach einem Sieg weg.</translation>
    </message>
    <message>
        <source>HiLo never won a round.</source>
        <translation>HiLo hat keine Runde gewonnen.</translation>
    </message>
    <message>
        <source>It gives the same hint for %1 and for %2: one must be too low and the other too high, so check your comparisons.</source>
        <translation>Es gibt für %1 und %2 denselben Hinweis: Eine Zahl muss zu niedrig und die andere zu hoch sein, also prüfe deine Vergleiche.</translation>
    </message>
    <message>
        <source>It ends after one guess, so its hints cannot be followed.</source>
        <translation>Es endet nach einem Versuch, also kann man seinen Hinweisen nicht folgen.</translation>
    </message>
    <message>
        <source>HiLo could not tell its reply to a low guess from its reply to a high one.</source>
        <translation>HiLo konnte die Antwort auf eine niedrige Zahl nicht von der auf eine hohe unterscheiden.</translation>
    </message>
    <message>
        <source>%1, but no asterisks show it: end with the three counts, and a row of * for each kind of wrong guess.</source>
        <translation>%1, aber keine Sternchen zeigen es: Gib am Ende die drei Anzahlen aus, und für jede Art falscher Versuche eine Reihe *.</translation>
    </message>
    <message>
        <source>%1, and HiLo cannot read the summary.</source>
        <translation>%1, und HiLo kann die Zusammenfassung nicht lesen.</translation>
    </message>
    <message>
        <source>%1, but the summary has them the other way round: swap the two counters.</source>
        <translation>%1, aber in der Zusammenfassung ist es umgekehrt: Tausche die beiden Zähler.</translation>
    </message>
    <message>
        <source>%1, but the summary gives other numbers: add 1 to one counter for each wrong guess.</source>
        <translation>%1, aber die Zusammenfassung nennt andere Zahlen: Erhöhe bei jedem falschen Versuch genau einen Zähler um 1.</translation>
    </message>
    <message>
        <source>%1, but the asterisks do not match: check the loops that print them.</source>
        <translation>%1, aber die Sternchen passen nicht dazu: Prüfe die Schleifen, die sie ausgeben.</translation>
    </message>
    <message>
        <source>HiLo made %1 guesses, and does not find that total in the summary.</source>
        <translation>HiLo hat %1-mal geraten und findet diese Anzahl nicht in der Zusammenfassung.</translation>
    </message>
    <message>
        <source>The summary’s counts and asterisks are right.</source>
        <translation>Die Anzahlen und Sternchen der Zusammenfassung stimmen.</translation>
    </message>
    <message>
        <source>After -1, %1.</source>
        <translation>Nach -1 %1.</translation>
    </message>
    <message>
        <source>The round goes on after -1: test for -1 before you treat the number as a guess.</source>
        <translation>Die Runde geht nach -1 weiter: Prüfe auf -1, bevor du die Zahl als Versuch behandelst.</translation>
    </message>
    <message>
        <source>-1 ends the round.</source>
        <translation>-1 beendet die Runde.</translation>
    </message>
    <message>
        <source>Too few of its rounds could be followed to the end.</source>
        <translation>Zu wenige seiner Runden ließen sich bis zum Ende verfolgen.</translation>
    </message>
    <message>
        <source>The secret was below %1</source>
        <translation>Die Geheimzahl lag unter %1</translation>
    </message>
    <message>
        <source>The secret was above %1</source>
        <translation>Die Geheimzahl lag über %1</translation>
    </message>
    <message>
        <source>%1: make the random number run from %2 to %3.</source>
        <translation>%1: Lass die Zufallszahl von %2 bis %3 reichen.</translation>
    </message>
    <message>
        <source>%1 was not the secret in any of %2 rounds</source>
        <translation>%1 war in keiner von %2 Runden die Geheimzahl</translation>
    </message>
    <message>
        <source>In %1 rounds both %2 and %3 came up, and nothing outside them.</source>
        <translation>In %1 Runden kamen %2 und %3 vor, und nichts außerhalb.</translation>
    </message>
    <message>
        <source>%1 of the %2 rounds that it takes were played, with nothing outside the range. The rest would take about %3 s more.</source>
        <translation>%1 der %2 nötigen Runden wurden gespielt, ohne eine Zahl außerhalb des Bereichs. Der Rest würde etwa %3 s dauern.</translation>
    </message>
    <message>
        <source>There is only one number.</source>
        <translation>Es gibt nur eine Zahl.</translation>
    </message>
    <message>
        <source>The secret changes from run to run.</source>
        <translation>Die Geheimzahl wechselt von Start zu Start.</translation>
    </message>
    <message>
        <source>Before it asks for a guess, %1.</source>
        <translation>Vor der Frage nach einer Zahl %1.</translation>
    </message>
    <message>
        <source>After an empty line, %1: check that the input is a number before you use it.</source>
        <translation>Nach einer leeren Zeile %1: Prüfe zuerst, ob die Eingabe eine Zahl ist.</translation>
    </message>
    <message>
        <source>After letters in place of a number, %1: check that the input is a number before you use it.</source>
        <translation>Nach Buchstaben statt einer Zahl %1: Prüfe zuerst, ob die Eingabe eine Zahl ist.</translation>
    </message>
    <message>
        <source>Letters and an empty line do it no harm.</source>
        <translation>Buchstaben und eine leere Zeile schaden ihm nicht.</translation>
    </message>
    <message>
        <source>The secret was outside the range in round after round</source>
        <translation>Die Geheimzahl lag Runde für Runde außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Of HiLo’s wrong guesses, %1 went too low and %2 too high</source>
        <translation>Von HiLos falschen Versuchen lagen %1 zu niedrig und %2 zu hoch</translation>
    </message>
    <message>
        <source>It starts and makes a guess.</source>
        <translation>Es startet und rät eine Zahl.</translation>
    </message>
    <message>
        <source>Before it makes a guess, %1.</source>
        <translation>Vor seinem ersten Versuch %1.</translation>
    </message>
    <message>
        <source>It waits for an answer before it has guessed: print the guess first.</source>
        <translation>Es wartet auf eine Antwort, bevor es geraten hat: Gib zuerst die Zahl aus.</translation>
    </message>
    <message>
        <source>nothing was printed</source>
        <translation>nichts wurde ausgegeben</translation>
    </message>
    <message>
        <source>After the right guess it asks to play again.</source>
        <translation>Nach der richtigen Zahl fragt es nach einer neuen Runde.</translation>
    </message>
    <message>
        <source>It goes on after “%1”: leave the loop there.</source>
        <translation>Es macht nach „%1“ weiter: Verlasse dort die Schleife.</translation>
    </message>
    <message>
        <source>After “%1”, %2: leave the loop there, and end.</source>
        <translation>Nach „%1“ %2: Verlasse dort die Schleife, und beende es.</translation>
    </message>
    <message>
        <source>It ends with status %1: return 0 from main().</source>
        <translation>Es endet mit dem Status %1: Gib in main() 0 zurück.</translation>
    </message>
    <message>
        <source>It takes more than 2 seconds to end after the right guess.</source>
        <translation>Es braucht nach der richtigen Zahl mehr als 2 Sekunden, um zu enden.</translation>
    </message>
    <message>
        <source>It ends after the right guess.</source>
        <translation>Es endet nach der richtigen Zahl.</translation>
    </message>
    <message>
        <source>it guesses %1, which is outside the range. Check where low and high start.</source>
        <translation>Es rät %1, was außerhalb des Bereichs liegt. Prüfe die Startwerte von low und high.</translation>
    </message>
    <message>
        <source>it guesses %1 again and again. Move low or high past the guess, and not onto it.</source>
        <translation>Es rät immer wieder %1. Setze low oder high hinter die geratene Zahl, nicht auf sie.</translation>
    </message>
    <message>
        <source>it is still looking after %1 guesses. Let each answer narrow the range.</source>
        <translation>Es sucht nach %1 Versuchen immer noch. Jede Antwort muss den Bereich verkleinern.</translation>
    </message>
    <message>
        <source>it ends too soon. The loop must go on while even one number is left.</source>
        <translation>Es endet zu früh. Die Schleife muss laufen, solange noch eine Zahl übrig ist.</translation>
    </message>
    <message>
        <source>on the way, %1.</source>
        <translation>Unterwegs %1.</translation>
    </message>
    <message>
        <source>HiLo could not find a guess in what it printed.</source>
        <translation>HiLo fand in seiner Ausgabe keine geratene Zahl.</translation>
    </message>
    <message>
        <source>It misses the secret %1: %2</source>
        <translation>Es verfehlt die Geheimzahl %1: %2</translation>
    </message>
    <message>
        <source>It finds every secret from %1 to %2.</source>
        <translation>Es findet jede Geheimzahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Its worst is %1 and its mean %2, where halving’s worst is %3 and par is %4.</source>
        <translation>Es braucht höchstens %1 und im Mittel %2; Halbieren braucht höchstens %3, und Par ist %4.</translation>
    </message>
    <message>
        <source>It is too slow for the secret %1: guess the middle of what is left.</source>
        <translation>Es ist bei der Geheimzahl %1 zu langsam: Rate die Mitte vom Rest.</translation>
    </message>
    <message>
        <source>This counts only the secrets that it found.</source>
        <translation>Hier zählen nur die Geheimzahlen, die es gefunden hat.</translation>
    </message>
    <message>
        <source>the program writes a file that grows past the limit</source>
        <translation>das Programm schreibt eine Datei, die über die Grenze wächst</translation>
    </message>
    <message>
        <source>Only the class HiLoGame of the 1–100 exercise has this.</source>
        <translation>Das hat nur die Klasse HiLoGame der Aufgabe 1–100.</translation>
    </message>
    <message>
        <source>The time ran out first.</source>
        <translation>Vorher war die Zeit um.</translation>
    </message>
    <message>
        <source>It asks about playing again, but goes on without waiting for the answer.</source>
        <translation>Es fragt nach einer neuen Runde, macht aber weiter, ohne auf die Antwort zu warten.</translation>
    </message>
    <message>
        <source>After a win it goes on asking, with the same secret.</source>
        <translation>Nach einem Sieg fragt es weiter, mit derselben Geheimzahl.</translation>
    </message>
    <message>
        <source>It starts the next round without asking.</source>
        <translation>Es beginnt die nächste Runde, ohne zu fragen.</translation>
    </message>
    <message>
        <source>It may mean the total of all rounds.</source>
        <translation>Vielleicht meint es die Summe aller Runden.</translation>
    </message>
    <message>
        <source>the program is stuck in a loop</source>
        <translation>das Programm steckt in einer Schleife fest</translation>
    </message>
    <message>
        <source>HiLoGame has no %1: add “%2”.</source>
        <translation>In HiLoGame fehlt %1: Ergänze „%2“.</translation>
    </message>
    <message>
        <source>HiLoGame has no %1, but it has %2: check the spelling.</source>
        <translation>In HiLoGame fehlt %1, aber es gibt %2: Prüfe die Schreibweise.</translation>
    </message>
    <message>
        <source>HiLoGame has no %1 with those parameters: declare it as “%2”.</source>
        <translation>In HiLoGame fehlt %1 mit diesen Parametern: Deklariere es als „%2“.</translation>
    </message>
    <message>
        <source>%1 has a result type, so it is no constructor: take that out.</source>
        <translation>%1 hat einen Rückgabetyp und ist darum kein Konstruktor: Nimm ihn weg.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 must not be static: each game has its own.</source>
        <translation>%1 darf nicht static sein: Jedes Spiel hat sein eigenes.</translation>
    </message>
    <message>
        <source>%1 must be an int.</source>
        <translation>%1 muss ein int sein.</translation>
    </message>
    <message>
        <source>%1 must return an int.</source>
        <translation>%1 muss ein int zurückgeben.</translation>
    </message>
    <message>
        <source>%1 cannot stand after “case”: give it a plain number where it is declared.</source>
        <translation>%1 kann nicht hinter „case“ stehen: Gib ihm bei der Deklaration eine einfache Zahl.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same value: make them differ.</source>
        <translation>%1 und %2 haben denselben Wert: Mache sie verschieden.</translation>
    </message>
    <message>
        <source>getGames() gives %1 when the objects made are %2: add 1 to a static counter in the constructor, and nowhere else.</source>
        <translation>getGames() ergibt %1, wenn die Zahl der Objekte %2 ist: Erhöhe einen statischen Zähler im Konstruktor um 1, und sonst nirgends.</translation>
    </message>
    <message>
        <source>%1 throws an exception: look at how the secret is drawn.</source>
        <translation>%1 wirft eine Ausnahme: Sieh nach, wie die Geheimzahl gezogen wird.</translation>
    </message>
    <message>
        <source>%1 throws an exception: there are high − low + 1 numbers to draw from.</source>
        <translation>%1 wirft eine Ausnahme: Gezogen wird aus high − low + 1 Zahlen.</translation>
    </message>
    <message>
        <source>%1 throws an exception: swap bounds that come in the wrong order, before the secret is drawn.</source>
        <translation>%1 wirft eine Ausnahme: Vertausche verkehrte Grenzen, bevor die Geheimzahl gezogen wird.</translation>
    </message>
    <message>
        <source>After %1, getLow() gives %2 and getHigh() gives %3: swap bounds that come in the wrong order.</source>
        <translation>Nach %1 ergibt getLow() %2 und getHigh() %3: Vertausche Grenzen, die verkehrt herum kommen.</translation>
    </message>
    <message>
        <source>After %1, getLow() gives %2 and getHigh() gives %3: they should give the two bounds, in order.</source>
        <translation>Nach %1 ergibt getLow() %2 und getHigh() %3: Sie sollen die beiden Grenzen der Reihe nach ergeben.</translation>
    </message>
    <message>
        <source>%1 picked the secret %2: draw from high − low + 1 numbers, and add low.</source>
        <translation>%1 hat die Geheimzahl %2 gewählt: Ziehe aus high − low + 1 Zahlen, und addiere low.</translation>
    </message>
    <message>
        <source>%1 never picks %2: draw from high − low + 1 numbers, and add low.</source>
        <translation>%1 wählt nie %2: Ziehe aus high − low + 1 Zahlen, und addiere low.</translation>
    </message>
    <message>
        <source>After %1, HiLo found no guess for which checkGuess() gives CORRECT.</source>
        <translation>Nach %1 hat HiLo keinen Tipp gefunden, für den checkGuess() CORRECT ergibt.</translation>
    </message>
    <message>
        <source>%1 picks the same few secrets, so HiLo cannot tell which others it could.</source>
        <translation>%1 wählt immer dieselben wenigen Geheimzahlen. So kann HiLo nicht sagen, welche anderen möglich sind.</translation>
    </message>
    <message>
        <source>Make the parameters of %1 final.</source>
        <translation>Mache die Parameter von %1 final.</translation>
    </message>
    <message>
        <source>seen in the compiled class</source>
        <translation>in der übersetzten Klasse gesehen</translation>
    </message>
    <message>
        <source>HiLoGame has every member that the exercise names.</source>
        <translation>HiLoGame hat alle Felder und Methoden, die die Aufgabe nennt.</translation>
    </message>
    <message>
        <source>It takes its bounds in either order, and draws between them.</source>
        <translation>Es nimmt seine Grenzen in jeder Reihenfolge und zieht dazwischen.</translation>
    </message>
    <message>
        <source>getGames() counts the objects made.</source>
        <translation>getGames() zählt die erzeugten Objekte.</translation>
    </message>
    <message>
        <source>After “%1” it waits for something that HiLo cannot read.</source>
        <translation>Nach „%1“ wartet es auf etwas, das HiLo nicht versteht.</translation>
    </message>
    <message>
        <source>It guesses lower after “%1” and higher after “%2”, so the replies seem to be swapped. If they are not, its search goes the wrong way.</source>
        <translation>Es rät nach „%1“ kleiner und nach „%2“ größer, also scheinen die Antworten vertauscht zu sein. Wenn nicht, sucht es in die falsche Richtung.</translation>
    </message>
    <message>
        <source>It does not seem to understand “%1” and “%2”.</source>
        <translation>Es scheint „%1“ und „%2“ nicht zu verstehen.</translation>
    </message>
    <message>
        <source>It may want another word for the right guess.</source>
        <translation>Vielleicht erwartet es für den richtigen Tipp ein anderes Wort.</translation>
    </message>
    <message>
        <source>It keeps the secret to itself.</source>
        <translation>Es behält die Geheimzahl für sich.</translation>
    </message>
    <message>
        <source>It prints the secret, here %1, before it is guessed: take out the test print.</source>
        <translation>Es gibt die Geheimzahl, hier %1, aus, bevor sie erraten ist: Nimm die Testausgabe heraus.</translation>
    </message>
    <message>
        <source>It may not have been asking for a guess.</source>
        <translation>Vielleicht hat es gar nicht nach einem Tipp gefragt.</translation>
    </message>
    <message>
        <source>The question between two guesses may start a new round.</source>
        <translation>Die Frage zwischen zwei Tipps beginnt vielleicht eine neue Runde.</translation>
    </message>
    <message>
        <source>Its replies may tell the distance, and not the side.</source>
        <translation>Seine Antworten nennen vielleicht den Abstand und nicht die Seite.</translation>
    </message>
    <message>
        <source>HiLo made up the answer to an opening question.</source>
        <translation>HiLo hat sich die Antwort auf eine Frage am Anfang ausgedacht.</translation>
    </message>
    <message>
        <source>HiLo gave up with -1 after %1 went too low and %2 too high</source>
        <translation>HiLo hat mit -1 aufgegeben, nach %1 zu kleinen und %2 zu großen Tipps</translation>
    </message>
    <message>
        <source>Its words leave the range in doubt.</source>
        <translation>Seine Worte lassen den Bereich offen.</translation>
    </message>
    <message>
        <source>It may have been the secret of a round that HiLo could not follow.</source>
        <translation>Vielleicht war es die Geheimzahl einer Runde, der HiLo nicht folgen konnte.</translation>
    </message>
    <message>
        <source>Too few different secrets came up for its rounds to be independent.</source>
        <translation>Für unabhängige Runden kamen zu wenige verschiedene Geheimzahlen vor.</translation>
    </message>
    <message>
        <source>It did come up in a fresh run.</source>
        <translation>Nach einem Neustart kam sie doch vor.</translation>
    </message>
    <message>
        <source>The secret was never %1 in %2 rounds</source>
        <translation>Die Geheimzahl war in %2 Runden nie %1</translation>
    </message>
    <message>
        <source>It allows too few tries to find its secrets.</source>
        <translation>Es erlaubt zu wenige Versuche, um seine Geheimzahlen zu finden.</translation>
    </message>
    <message>
        <source>HiLo could not get past the opening questions.</source>
        <translation>HiLo kam an den Fragen am Anfang nicht vorbei.</translation>
    </message>
    <message>
        <source>Its opening words do not name one range.</source>
        <translation>Seine ersten Worte nennen keinen eindeutigen Bereich.</translation>
    </message>
    <message>
        <source>After Cancel, %1: showInputDialog() then gives null, so check for that first.</source>
        <translation>Nach Abbrechen: %1. showInputDialog() ergibt dann null, prüfe also zuerst darauf.</translation>
    </message>
    <message>
        <source>Letters, an empty box and Cancel do it no harm.</source>
        <translation>Buchstaben, ein leeres Feld und Abbrechen schaden ihm nicht.</translation>
    </message>
    <message>
        <source>should run from %1 to %2.</source>
        <translation>sollte von %1 bis %2 reichen.</translation>
    </message>
    <message>
        <source>the secret runs from %1 to %2, and %3</source>
        <translation>die Geheimzahl reicht von %1 bis %2 und %3</translation>
    </message>
    <message>
        <source>the secret can be only %1 different numbers, and %2</source>
        <translation>die Geheimzahl kann nur %1 verschiedene Werte haben und %2</translation>
    </message>
    <message>
        <source>The secret runs from %1 to %2.</source>
        <translation>Die Geheimzahl reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>the secret can be %1, and %2</source>
        <translation>die Geheimzahl kann %1 sein und %2</translation>
    </message>
    <message>
        <source>the secret can be below %1, and %2</source>
        <translation>die Geheimzahl kann unter %1 liegen und %2</translation>
    </message>
    <message>
        <source>the secret can be above %1, and %2</source>
        <translation>die Geheimzahl kann über %1 liegen und %2</translation>
    </message>
    <message>
        <source>The secret is a number that HiLo typed at the start.</source>
        <translation>Die Geheimzahl ist eine Zahl, die HiLo am Anfang getippt hat.</translation>
    </message>
    <message>
        <source>None of those rounds was won.</source>
        <translation>Keine dieser Runden wurde gewonnen.</translation>
    </message>
    <message>
        <source>It praises a guess that is wrong: look for a missing else, or = where == belongs.</source>
        <translation>Es lobt einen falschen Tipp: Suche ein fehlendes else oder ein =, wo == hingehört.</translation>
    </message>
    <message>
        <source>After a miss on one side, it praises a miss on the other: give both hints in one loop, which ends only at the secret.</source>
        <translation>Nach einem Fehltipp auf der einen Seite lobt es einen auf der anderen: Gib beide Hinweise in einer Schleife, die erst bei der Geheimzahl endet.</translation>
    </message>
    <message>
        <source>The right guess gets a hint as well as the praise: give a hint only if the guess is smaller or larger, and none if it is equal.</source>
        <translation>Der richtige Tipp bekommt zum Lob auch einen Hinweis: Gib einen Hinweis nur, wenn der Tipp kleiner oder größer ist, und keinen, wenn er gleich ist.</translation>
    </message>
    <message>
        <source>In the next round, %1.</source>
        <translation>In der nächsten Runde gilt: %1.</translation>
    </message>
    <message>
        <source>“%1” to playing again brings no whole round: set the guess and the tries back, and pick a new secret, inside the loop that plays again.</source>
        <translation>„%1“ auf die Frage nach einer neuen Runde bringt keine ganze Runde: Setze Tipp und Versuche in der äußeren Schleife zurück, und wähle dort eine neue Geheimzahl.</translation>
    </message>
    <message>
        <source>The next round has the same secret: pick a new one inside the loop that plays again.</source>
        <translation>Die nächste Runde hat dieselbe Geheimzahl: Wähle in der äußeren Schleife eine neue.</translation>
    </message>
    <message>
        <source>the program does not end in good order</source>
        <translation>endet das Programm nicht ordentlich</translation>
    </message>
    <message>
        <source>It goes on after “%1”: check the condition of the loop that plays again, and that no earlier round is still running.</source>
        <translation>Es macht nach „%1“ weiter: Prüfe die Bedingung der äußeren Schleife, und ob noch eine frühere Runde läuft.</translation>
    </message>
    <message>
        <source>HiLo won on guess %1, and it reports %2: set the counter to 0 before the round.</source>
        <translation>HiLo hat mit Tipp %1 gewonnen, und es meldet %2: Setze den Zähler vor der Runde auf 0.</translation>
    </message>
    <message>
        <source>The class is called %1: call it HiLoGame, as its driver does.</source>
        <translation>Die Klasse heißt %1: Nenne sie HiLoGame, wie es ihr Treiber tut.</translation>
    </message>
    <message>
        <source>getGuesses() gives another number each time it is asked: count in checkGuess(), and only return the count here.</source>
        <translation>getGuesses() liefert bei jedem Aufruf eine andere Zahl: Zähle in checkGuess(), und gib die Zahl hier nur zurück.</translation>
    </message>
    <message>
        <source>All games share one count of guesses: take “static” off that field.</source>
        <translation>Alle Spiele teilen sich einen Zähler der Tipps: Entferne „static“ von diesem Feld.</translation>
    </message>
    <message>
        <source>getGuesses() gives %1 after %2 calls of checkGuess(): start at 0, and add 1 in every call.</source>
        <translation>getGuesses() liefert %1 nach %2 Aufrufen von checkGuess(): Beginne bei 0, und zähle bei jedem Aufruf 1 dazu.</translation>
    </message>
    <message>
        <source>A second game changes the first one’s bounds or secret: take “static” off those fields.</source>
        <translation>Ein zweites Spiel ändert Grenzen oder Geheimzahl des ersten: Entferne „static“ von diesen Feldern.</translation>
    </message>
    <message>
        <source>Make these fields private: %1.</source>
        <translation>Mache diese Felder private: %1.</translation>
    </message>
    <message>
        <source>Make these fields final, since they never change: %1.</source>
        <translation>Mache diese Felder final, denn sie ändern sich nie: %1.</translation>
    </message>
    <message>
        <source>Give these a doc comment that says something: %1.</source>
        <translation>Gib diesen einen Doc-Kommentar, der etwas sagt: %1.</translation>
    </message>
    <message>
        <source>Its fields are private, and its public members have doc comments.</source>
        <translation>Ihre Felder sind private, und ihre öffentlichen Elemente haben Doc-Kommentare.</translation>
    </message>
    <message>
        <source>The guess %1 is in the range, and gets no hint: look for &lt; or &gt; where &lt;= or &gt;= belongs.</source>
        <translation>Der Tipp %1 liegt im Bereich und bekommt keinen Hinweis: Suche nach &lt; oder &gt;, wo &lt;= oder &gt;= hingehört.</translation>
    </message>
    <message>
        <source>HiLo chose an option that may have another range.</source>
        <translation>HiLo hat eine Option gewählt, die einen anderen Bereich haben kann.</translation>
    </message>
    <message>
        <source>%1, but the summary counts -1 as a low guess: test for -1 before you count.</source>
        <translation>%1, aber die Übersicht zählt -1 als zu niedrigen Tipp: Prüfe auf -1, bevor du zählst.</translation>
    </message>
    <message>
        <source>The secret runs from %1 to %2, but the player is told %3 to %4: mend the opening words.</source>
        <translation>Die Geheimzahl reicht von %1 bis %2, angesagt wird aber %3 bis %4: Korrigiere die Begrüßung.</translation>
    </message>
    <message>
        <source>for one of the numbers that it can draw, the round is over before the first guess: do not let the guess start at a value that the secret can have.</source>
        <translation>bei einer der Zahlen, die es ziehen kann, ist die Runde vor dem ersten Tipp vorbei: Lass den Tipp nicht mit einem Wert beginnen, den die Geheimzahl haben kann.</translation>
    </message>
    <message>
        <source>for one of the numbers that it can draw, %1.</source>
        <translation>bei einer der Zahlen, die es ziehen kann, gilt: %1.</translation>
    </message>
    <message>
        <source>in a later round, %1</source>
        <translation>in einer späteren Runde gilt: %1</translation>
    </message>
    <message>
        <source>HiLo had chosen the random number</source>
        <translation>HiLo hatte die Zufallszahl gewählt</translation>
    </message>
    <message>
        <source>%1 runs, seconds apart, had the same secret: draw it at random, with no fixed seed and no test value.</source>
        <translation>%1 Läufe im Abstand von Sekunden hatten dieselbe Geheimzahl: Ziehe sie zufällig, ohne festen Startwert und ohne Testwert.</translation>
    </message>
    <message>
        <source>After a wrong guess, %1: look at the code that runs when a round is lost.</source>
        <translation>Nach einem falschen Tipp gilt: %1. Sieh dir den Code an, der nach einer verlorenen Runde läuft.</translation>
    </message>
    <message>
        <source>The right guess on the last try is told that the round is lost: test for the win before you test the tries.</source>
        <translation>Der richtige Tipp im letzten Versuch gilt als verloren: Prüfe auf den Sieg, bevor du die Versuche prüfst.</translation>
    </message>
    <message>
        <source>The right guess is guess %1 here, and the program does not say that it won: say so after the loop, for every win.</source>
        <translation>Hier ist Tipp %1 richtig, und das Programm meldet keinen Sieg: Melde ihn nach der Schleife, für jeden Sieg.</translation>
    </message>
    <message>
        <source>After the right guess it goes on asking for the same secret: leave the loop at a win.</source>
        <translation>Nach dem richtigen Tipp fragt es weiter nach derselben Geheimzahl: Verlasse die Schleife bei einem Sieg.</translation>
    </message>
    <message>
        <source>Some guesses get a hint, and others get no answer at all: answer every guess, in one loop.</source>
        <translation>Manche Tipps bekommen einen Hinweis, andere gar keine Antwort: Beantworte jeden Tipp, in einer Schleife.</translation>
    </message>
    <message>
        <source>The next round gives a hint before any guess: ask for its first guess inside the loop that plays again.</source>
        <translation>Die nächste Runde gibt einen Hinweis, bevor geraten wurde: Frage nach ihrem ersten Tipp innerhalb der Schleife, die noch einmal spielt.</translation>
    </message>
    <message>
        <source>One guess gets its hint again and again: read the next guess inside the loop.</source>
        <translation>Ein Tipp bekommt seinen Hinweis immer wieder: Lies den nächsten Tipp innerhalb der Schleife.</translation>
    </message>
    <message>
        <source>It may be meant to offer only two.</source>
        <translation>Vielleicht soll es nur zwei anbieten.</translation>
    </message>
    <message>
        <source>“%1” to playing again starts a round, and “%2” does not: turn the comparison round.</source>
        <translation>„%1“ auf die Frage nach einer neuen Runde beginnt eine, „%2“ aber nicht: Drehe den Vergleich um.</translation>
    </message>
    <message>
        <source>By its words a round has %1 tries, and here it took %2 guesses: check the condition of the loop, and where the tries are counted.</source>
        <translation>Nach seinen Worten hat eine Runde %1 Versuche, und hier nahm es %2 Tipps an: Prüfe die Bedingung der Schleife, und wo die Versuche gezählt werden.</translation>
    </message>
    <message>
        <source>The tries that it says are left do not go down by one with each guess: work them out anew in the loop.</source>
        <translation>Die Versuche, die es als übrig nennt, sinken nicht mit jedem Tipp um eins: Berechne sie in der Schleife neu.</translation>
    </message>
    <message>
        <source>Only %1 different secrets came up in %2 rounds: see whether every number can.</source>
        <translation>In %2 Runden kamen nur %1 verschiedene Geheimzahlen vor: Sieh nach, ob jede Zahl vorkommen kann.</translation>
    </message>
    <message>
        <source>After the second round it does not ask again: ask in one place, at the end of a loop that plays again.</source>
        <translation>Nach der zweiten Runde fragt es nicht wieder: Frage an einer Stelle, am Ende einer Schleife, die noch einmal spielt.</translation>
    </message>
    <message>
        <source>After a guess, %1.</source>
        <translation>Nach einem Versuch %1.</translation>
    </message>
    <message>
        <source>With one and the same secret, both %1 and %2 win: look for a missing else, or = where == belongs.</source>
        <translation>Bei ein und derselben Geheimzahl gewinnen %1 und %2: Suche nach einem fehlenden else, oder nach = statt ==.</translation>
    </message>
    <message>
        <source>the program only asks again</source>
        <translation>fragt das Programm nur noch einmal</translation>
    </message>
</context>
<context>
    <name>hilo::check::Feedback</name>
    <message>
        <source>HiLo typed what is in [brackets].</source>
        <translation>Was in [Klammern] steht, hat HiLo getippt.</translation>
    </message>
    <message>
        <source>What works</source>
        <translation>Was funktioniert</translation>
    </message>
    <message>
        <source>What to mend</source>
        <translation>Was zu beheben ist</translation>
    </message>
    <message>
        <source>What could be better</source>
        <translation>Was besser sein könnte</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Rückmeldung für %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>These can be checked once that is mended: %1.</source>
        <translation>Das lässt sich erst danach prüfen: %1.</translation>
    </message>
    <message>
        <source>So these were not checked: %1.</source>
        <translation>Darum wurde nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>What HiLo could not tell</source>
        <translation>Was HiLo nicht entscheiden konnte</translation>
    </message>
    <message>
        <source>This program asks for its guesses in dialog boxes.</source>
        <translation>Dieses Programm fragt in Dialogfenstern nach den Tipps.</translation>
    </message>
    <message>
        <source>This program asks for its guesses in the console.</source>
        <translation>Dieses Programm fragt in der Konsole nach den Tipps.</translation>
    </message>
    <message>
        <source>Handed in, and not checked by HiLo</source>
        <translation>Abgegeben, aber nicht von HiLo geprüft</translation>
    </message>
</context>
<context>
    <name>hilo::check::Formats</name>
    <message>
        <source>The range, %1 to %2, was read from the program’s opening words.</source>
        <translation>Der Bereich, %1 bis %2, stammt aus den ersten Worten des Programms.</translation>
    </message>
    <message>
        <source>HiLo typed what is in [brackets].</source>
        <translation>Was in [Klammern] steht, hat HiLo getippt.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>Give it the answers with --answer.</source>
        <translation>Gib ihm die Antworten mit --answer.</translation>
    </message>
    <message>
        <source>Choose the exercise with --game, or with --low and --high.</source>
        <translation>Wähle die Aufgabe mit --game oder mit --low und --high.</translation>
    </message>
    <message>
        <source>Give its own words with --replies.</source>
        <translation>Gib seine eigenen Wörter mit --replies an.</translation>
    </message>
    <message>
        <source>If the teacher supplies one, add it with --with.</source>
        <translation>Wenn die Lehrkraft so etwas stellt, füge es mit --with hinzu.</translation>
    </message>
    <message>
        <source>Give hilo-check the whole command that runs it, after --.</source>
        <translation>Gib hilo-check nach -- den ganzen Befehl, der es startet.</translation>
    </message>
    <message>
        <source>Allow more seconds.</source>
        <translation>Erlaube mehr Sekunden.</translation>
    </message>
    <message>
        <source>These checks were left out: %1. To get them, choose the exercise “%2”.</source>
        <translation>Diese Prüfungen wurden ausgelassen: %1. Wähle dafür die Aufgabe „%2“.</translation>
    </message>
</context>
<context>
    <name>hilo::check::HandBack</name>
    <message>
        <source>Students: %1. Marks left empty for you: %2.</source>
        <translation>Personen: %1. Für dich offen gelassene Punktzahlen: %2.</translation>
    </message>
</context>
<context>
    <name>hilo::check::Submissions</name>
    <message>
        <source>This is a document, and not a program.</source>
        <translation>Das ist ein Dokument und kein Programm.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>Diese Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This file is larger than 1 MiB, which is too large for a source file.</source>
        <translation>Diese Datei ist größer als 1 MiB und damit zu groß für einen Quelltext.</translation>
    </message>
    <message>
        <source>There is no program in this folder.</source>
        <translation>In diesem Ordner ist kein Programm.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 is an archive: unpack it first.</source>
        <translation>%1 ist ein Archiv: Bitte zuerst entpacken.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Dieser Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>HiLo opens only zips: unpack this archive first.</source>
        <translation>HiLo öffnet nur Zip-Dateien: Entpacke dieses Archiv zuerst.</translation>
    </message>
    <message>
        <source>HiLo builds only programs for these: %1.</source>
        <translation>HiLo übersetzt nur Programme in diesen Sprachen: %1.</translation>
    </message>
    <message>
        <source>It has no main(), so it needs a driver.</source>
        <translation>Es hat kein main() und braucht darum ein Hauptprogramm.</translation>
    </message>
    <message>
        <source>It needs %1, and HiLo cannot tell which file is this student’s. Give each student a folder with one such file.</source>
        <translation>Es braucht %1, und HiLo kann nicht sagen, welche Datei dieser Person gehört. Gib jeder Person einen Ordner mit genau einer solchen Datei.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>hilo-cli: Cannot write the output.</source>
        <translation>hilo-cli: Die Ausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>hilo: There is no display to open a window on. Use hilo-cli to play here.</source>
        <translation>hilo: Es gibt keine Anzeige für ein Fenster. Mit hilo-cli kannst du hier spielen.</translation>
    </message>
    <message>
        <source>hilo-cli: Out of memory.</source>
        <translation>hilo-cli: Der Speicher reicht nicht.</translation>
    </message>
</context>
</TS>
