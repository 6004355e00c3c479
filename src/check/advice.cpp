#include "check/advice.h"

#include <QCoreApplication>
#include <QMap>

namespace hilo::check {

namespace {

QMap<Advice, QString> sentences()
{
    return {
        {Advice::Answers,
         QCoreApplication::translate("Advice", "Give it the answers with --answer.")},
        {Advice::Range,
         QCoreApplication::translate("Advice",
                                     "Choose the exercise with --game, or with --low and --high.")},
        {Advice::Replies,
         QCoreApplication::translate("Advice", "Give its own words with --replies.")},
        {Advice::TeachersFiles,
         QCoreApplication::translate("Advice", "If the teacher supplies one, add it with --with.")},
        {Advice::Command,
         QCoreApplication::translate("Advice",
                                     "Give hilo-check the whole command that runs it, after --.")},
        {Advice::Time, QCoreApplication::translate("Advice", "Allow more seconds.")}};
}

} // namespace

QString advised(const QString &fact, Advice advice)
{
    return fact + ' ' + sentences().value(advice);
}

QString reworded(QString message, const std::function<QString(Advice)> &wordsFor)
{
    const QMap<Advice, QString> all = sentences();
    for (auto each = all.begin(); each != all.end(); ++each)
        message.replace(*each, wordsFor(each.key()));
    return message.trimmed();
}

} // namespace hilo::check
