// From the bytes that a process has printed to an Output.

#include "check/process/process.h"

#include <QRegularExpression>

#include <array>

namespace hilo::check {

namespace {

/// `text` with what its escape sequences do to the layout in their place.
QString withoutEscapes(QString text)
{
    static const QRegularExpression jump(R"(\e\[[ -?]*[HfJ])");
    static const QRegularExpression gap(R"(\e\[[ -?]*C)");
    static const QRegularExpression other(R"(\e(\[[ -?]*|\][^\a\\]*|[()])?.?)");
    return text.contains('\x1b') ? text.replace(jump, "\r").replace(gap, " ").remove(other) : text;
}

/// Latin-1's letter where it has one, and else one from the phonetic alphabet. Spanish keeps the
/// marks that open its sentences, which would otherwise spoil the first word.
QChar letterFor(uchar byte)
{
    constexpr int phoneticLetters = 0x250;
    const QChar latin(byte);
    if ((byte >= 0xC0 && latin.isLetter()) || latin == u'¡' || latin == u'¿')
        return latin;
    return QChar(phoneticLetters + (latin == u'÷' ? 0x40 : byte - 0x80));
}

bool repeatsItself(const QString &text)
{
    constexpr qsizetype mostRepeats = 10;
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const QString late = lines.value(lines.size() - 2); // The last may be cut short.
    return std::ranges::any_of(late, [](QChar each) { return each.isLetter(); })
           && lines.count(late) > mostRepeats;
}

} // namespace

QString textFrom(const QByteArray &bytes)
{
    // Qt puts one replacement character for each such byte, and drops a byte-order mark.
    QString text = QString::fromUtf8(QByteArrayView(bytes));
    qsizetype at = bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        if (code == QChar::ReplacementCharacter && at < bytes.size()
            && bytes.mid(at, 3) != "\xEF\xBF\xBD")
            character = letterFor(bytes[at++]);
        else
            at += code < 0x80 ? 1 : code < 0x800 || character.isSurrogate() ? 2 : 3;
    }
    return text;
}

QString screenText(const QByteArray &bytes)
{
    const QString raw = withoutEscapes(textFrom(bytes));
    QString text;
    for (qsizetype at = 0; at < raw.size();) {
        const QChar character = raw[at++];
        const bool loneReturn = character == '\r' && at < raw.size() && raw[at] != '\n'
                                && raw[at] != '\r' && !text.isEmpty() && !text.endsWith('\n');
        if ((character == '\n' && !text.endsWith("\n\n")) || loneReturn)
            text += '\n';
        else if (character == '\b')
            text.chop(1);
        else if (character == '\t'
                 || (character.category() != QChar::Other_Control
                     && character.category() != QChar::Other_Format))
            text += character;
    }
    constexpr qsizetype kept = 3000;
    return text.size() > 2 * kept ? text.first(kept) + "\n…\n" + text.last(kept) : text;
}

bool Printed::drain(const std::function<qint64(char *, qint64)> &read)
{
    const qsizetype before = bytes.size();
    std::array<char, 4096> buffer; // NOLINT(*-member-init)
    for (qint64 size = 0;
         bytes.size() <= limits.outputBytes && (size = read(buffer.data(), buffer.size())) > 0;)
        bytes.append(buffer.data(), size);
    const bool grew = bytes.size() > before;

    const QByteArray start = "\x1b]hilo;";
    for (qsizetype at = 0; (at = bytes.indexOf(start, at)) >= 0 && bytes.indexOf('\a', at) >= 0;) {
        const qsizetype size = bytes.indexOf('\a', at) - at;
        const QString mark = QString::fromUtf8(bytes.sliced(at, size).sliced(start.size()));
        const QStringList fields = mark.split(';');
        marked.isSeenToWait = marked.isSeenToWait || fields[0] == "reads";
        if (fields[0] == "sleep")
            marked.sleptMilliseconds += fields.value(1).toUInt();
        else if (fields[0] == "draw")
            marked.draws.append(
                {fields.value(1).toLongLong(), mark.section(';', 3), fields.value(2).toInt()});
        bytes.remove(at, size + 1);
    }
    return grew;
}

std::optional<Output> Printed::ending() const
{
    const bool oversleeps = marked.sleptMilliseconds > 60'000;
    if (!oversleeps && bytes.size() <= limits.outputBytes)
        return limits.reads && marked.isSeenToWait ? std::optional(as(State::Waiting, true))
                                                   : std::nullopt;
    // Saying one thing over and over between sleeps is a flood too.
    const bool floods = !oversleeps || repeatsItself(screenText(bytes));
    Output output = as(floods ? State::Floods : State::Silent);
    output.text = screenText(bytes.left(400));
    if (floods)
        output.text = output.text.section('\n', 0, 4) + "\n…";
    return output;
}

std::optional<Output> Printed::excess(const Usage &usage)
{
    busyBefore = busyBefore.value_or(usage.busyMilliseconds);
    if (usage.memoryBytes > limits.memoryBytes || usage.processes > limits.processes)
        return as(State::EatsMemory);
    if (usage.busyMilliseconds - *busyBefore > limits.busyMilliseconds)
        return as(State::Spins);
    return patience.hasExpired() ? std::optional(as(State::Silent)) : std::nullopt;
}

Output Printed::as(State state, bool isSeenToWait) const
{
    return {screenText(bytes), state, 0, isSeenToWait, marked.sleptMilliseconds, marked.draws};
}

Output Printed::atExit(int status, bool wasKilled) const
{
    Output output = as(State::Exited);
    output.status = status;
    const auto saysAny = [&output](const QStringList &phrases) {
        return std::ranges::any_of(phrases, [&output](const QString &phrase) {
            return output.text.contains(phrase, Qt::CaseInsensitive);
        });
    };
    // A status alone is no crash: beginners end with exit(1), or with a main() that returns
    // nothing.
    const QStringList lastWords{"Traceback (most recent call last)",
                                "Exception in thread",
                                "Unhandled exception",
                                "panicked at",
                                "\n    at ",
                                "goroutine 1 [",
                                "Segmentation fault",
                                "terminate called",
                                "Assertion failed",
                                "Runtime to terminate it"};
    if (wasKilled || (status != 0 && saysAny(lastWords)))
        output.state = State::Crashed;
    // Python, Java and Node ignore the signal for a file that is too large, and get an error.
    if (saysAny(
            {"[Errno 27] File too large", "Exception: File too large", "EFBIG: file too large"}))
        output.state = State::FillsDisk;
    return output;
}

} // namespace hilo::check
