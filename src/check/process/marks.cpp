#include "check/process/marks.h"

namespace hilo::check {

void Marks::takeFrom(QByteArray &bytes)
{
    const QByteArray start = "\x1b]hilo;";
    QByteArray text;
    qsizetype done = 0;
    for (qsizetype at = bytes.indexOf(start); at >= 0; at = bytes.indexOf(start, done)) {
        const qsizetype end = bytes.indexOf('\a', at);
        if (end < 0)
            break;
        const QString mark = QString::fromUtf8(bytes.first(end).sliced(at + start.size()));
        const QStringList fields = mark.split(';');
        if (fields[0] == "reads")
            reads = true;
        else if (fields[0] == "sleep")
            sleptMilliseconds += fields.value(1).toUInt();
        else if (fields[0] == "draw")
            draws.append(
                {fields.value(1).toLongLong(), mark.section(';', 3), fields.value(2).toInt()});
        text += bytes.sliced(done, at - done);
        done = end + 1;
    }
    if (done > 0)
        bytes = text + bytes.sliced(done);
}

Output Marks::addedTo(Output output) const
{
    output.draws = draws;
    output.sleptMilliseconds = sleptMilliseconds;
    return output;
}

} // namespace hilo::check
