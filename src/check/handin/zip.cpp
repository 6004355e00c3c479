#include "check/handin/zip.h"

#include <QIODevice>
#include <QStringDecoder>

#include <minizip/unzip.h>

namespace hilo::check {

namespace {

unzFile open(const std::filesystem::path &location)
{
    zlib_filefunc64_def functions{};
    fill_fopen64_filefunc(&functions);
#ifdef Q_OS_WIN
    functions.zopen64_file = [](void *, const void *name, int) -> void * {
        return _wfopen(static_cast<const wchar_t *>(name), L"rb");
    };
#endif
    return unzOpen2_64(location.c_str(), &functions);
}

/// macOS writes UTF-8 without saying so, with each accent apart from its letter. Windows writes its
/// DOS code page, which is 850 in the West and has the accents of America's 437 in the same places.
QString nameFrom(const QByteArray &bytes)
{
    static constexpr QStringView upperHalf =
        u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
        u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ";
    static_assert(upperHalf.size() == 128);
    if (QByteArrayView(bytes).isValidUtf8())
        return QString::fromUtf8(bytes).normalized(QString::NormalizationForm_C);
    QString name;
    for (const uchar byte : bytes)
        name += byte < 128 ? QChar(byte) : upperHalf[byte - 128];
    return name;
}

} // namespace

Zip::Zip(const std::filesystem::path &location) : m_zip(open(location), unzClose) {}

std::optional<QList<Zip::Entry>> Zip::entries(qint64 most)
{
    unz_global_info64 whole{};
    if (!m_zip || unzGetGlobalInfo64(m_zip.get(), &whole) != UNZ_OK)
        return std::nullopt;
    QList<Entry> entries;
    QByteArray name(1024, '\0');
    while (entries.size() < most && quint64(entries.size()) < whole.number_entry) {
        unz_file_info64 info{};
        if ((entries.isEmpty() ? unzGoToFirstFile : unzGoToNextFile)(m_zip.get()) != UNZ_OK
            || unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), uLong(name.size()), nullptr,
                                       0, nullptr, 0)
                   != UNZ_OK)
            return std::nullopt;
        const QString text = nameFrom(name.left(qsizetype(info.size_filename)));
        entries.append({text, qint64(std::min<quint64>(info.uncompressed_size, LLONG_MAX)),
                        text.endsWith('/') || text.endsWith('\\'), unzGetOffset64(m_zip.get())});
    }
    return entries;
}

Zip::Result Zip::copy(const Entry &entry, QIODevice &target)
{
    unz_file_info64 info{};
    if (unzSetOffset64(m_zip.get(), entry.offset) != UNZ_OK
        || unzGetCurrentFileInfo64(m_zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0)
               != UNZ_OK)
        return Result::Damaged;
    if ((info.flag & 1) != 0)
        return Result::Encrypted;
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return Result::UnknownMethod;
    if (unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
        return Result::Damaged;

    QByteArray buffer(1 << 16, Qt::Uninitialized);
    qint64 left = entry.size;
    while (left > 0) {
        const int count = unzReadCurrentFile(m_zip.get(), buffer.data(),
                                             unsigned(std::min<qint64>(left, buffer.size())));
        if (count <= 0)
            break;
        if (target.write(buffer.data(), count) != count)
            return Result::NotWritten;
        left -= count;
    }
    // Closing compares the checksum.
    return unzCloseCurrentFile(m_zip.get()) == UNZ_OK && left == 0 ? Result::Copied
                                                                   : Result::Damaged;
}

} // namespace hilo::check
