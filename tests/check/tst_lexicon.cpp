// What the checker reads in a program's words. Each table in cases/wording has a reading and a
// text, with \n for a line's end. The texts are model-written and the readings model-labelled.

#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/lexicon.h"
#include "check/talk/questions.h"
#include "check/talk/sentence.h"
#include "support/cases.h"
#include "support/suite.h"

using namespace hilo;
using namespace hilo::check;

namespace {

QString readHint(const QString &text)
{
    using Trust = Wording::Trust;
    const std::optional<Wording> wording = directionOfAll(clausesOf(text));
    if (!wording || wording->trust == Trust::Ambiguous)
        return wording ? "ambiguous" : "none";
    return QString(wording->hint == Hint::TooLow ? "low" : "high")
           + (wording->trust == Trust::Certain ? " certain" : " likely");
}

QString readReply(const QString &text)
{
    const auto any = [&text](auto test) { return std::ranges::any_of(clausesOf(text), test); };
    return any(surelySaysWin)                  ? "sure win"
           : any(saysWin)                      ? "win"
           : any(saysLoss)                     ? "loss"
           : mentions(text, Meaning::Distance) ? "distance"
           : mentions(text, Meaning::Refusal)  ? "refusal"
                                               : "none";
}

QString readQuestion(const QString &text)
{
    const QMap<Asks, QString> names{{Asks::Guess, "guess"},     {Asks::Name, "name"},
                                    {Asks::Enter, "enter"},     {Asks::YesOrNo, "yes-or-no"},
                                    {Asks::Setting, "setting"}, {Asks::Rating, "rating"},
                                    {Asks::Unknown, "unknown"}};
    return names[questionIn(text)] + ' ' + usualAnswerTo(text).value_or("");
}

QString readChoices(const QString &text)
{
    const std::optional<Choices> choices = choicesIn(text);
    return (choices ? choices->yes + '/' + choices->no : "none")
           + (asksAgain(text) ? " again" : "");
}

QString readRanges(const QString &text)
{
    QString reading;
    for (const Range &range : rangesIn(text))
        reading += QString("%1..%2 ").arg(range.low()).arg(range.high());
    return reading.isEmpty() ? "none"
                             : reading + (mentions(text, Meaning::Exclusive) ? "exclusive" : "");
}

QString readCount(const QString &text)
{
    const std::optional<Claim> claim = claimIn(text);
    if (!claim)
        return "none";
    return QString::number(claim->number) + (claim->ofWrongOnes ? " wrong" : "")
           + (claim->ofAllRounds ? " total" : "") + (claim->understood ? " understood" : "");
}

QString readAllowances(const QString &text)
{
    QStringList numbers;
    for (const qint64 number : allowancesIn(text))
        numbers << QString::number(number);
    return numbers.isEmpty() ? "none" : numbers.join(' ');
}

/// The numbers and asterisks of the low guesses, and then of the high ones.
QString readSummary(const QString &text)
{
    QString reading;
    bool understood = true;
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        const Tally tally = talliesIn(text).value(side);
        for (const qint64 number : tally.numbers)
            reading += QString::number(number) + ' ';
        for (const qint64 stars : tally.stars)
            reading += QString(stars, '*') + ' ';
        understood = understood && tally.understood;
    }
    return reading + (understood ? "understood" : "");
}

QString readOffer(const QString &text)
{
    const std::optional<Offer> offer = offerIn(text);
    if (!offer)
        return "none";
    return offer->words.tooLow + '/' + offer->words.tooHigh + '/' + offer->words.correct
           + (offer->understood ? " understood" : "");
}

const QMap<QString, QString (*)(const QString &)> readers{
    {"hints", readHint},        {"replies", readReply}, {"questions", readQuestion},
    {"choices", readChoices},   {"ranges", readRanges}, {"counts", readCount},
    {"summaries", readSummary}, {"offers", readOffer},  {"allowances", readAllowances}};

} // namespace

class TestLexicon : public QObject
{
    Q_OBJECT

private slots:
    void everyLineOfEveryLanguageIsRead()
    {
        const Lexicon &lexicon = Lexicon::instance();
        QCOMPARE(lexicon.listed(Meaning::Unknown), QStringList());
        const QRegularExpression malformed(R"(^$|[()|]|\*.)");
        for (int each = 0; each < QMetaEnum::fromType<Meaning>().keyCount(); ++each)
            QCOMPARE(lexicon.listed(Meaning(each)).filter(malformed), QStringList());
        QVERIFY(lexicon.listed(Meaning::Yes).contains("tak"));
    }

    void everyCharacterMakesATokenThatHasText()
    {
        for (char32_t code = '!'; code < 0x20000; code += code < 0x3100 ? 1 : 97) {
            for (const Token &token : tokensOf("x " + QString::fromUcs4(&code, 1)))
                QVERIFY2(!token.text.isEmpty(), qPrintable(QString::number(code, 16)));
        }
        QCOMPARE(clausesOf("太大了。再猜"), QStringList({"太 大 了", "再 猜"}));
    }

    void wordsAreReadAsTheTablesSay_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const QString &table : readers.keys()) {
            for (QStringList row : testing::readTable("wording/" + table + ".tsv")) {
                const QByteArray name = (table + ": " + row[1]).toUtf8();
                QTest::newRow(name) << table << row[1].replace("\\n", "\n") << row[0];
            }
        }
    }

    void wordsAreReadAsTheTablesSay()
    {
        QFETCH(QString, table);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(readers[table](text).trimmed(), expected);
    }

    void anUnknownWordAnywhereTakesAwayCertainty()
    {
        int tried = 0;
        for (const QStringList &row : testing::readTable("wording/hints.tsv")) {
            const QStringList words = clausesOf(row[1]).first().split(' ');
            for (qsizetype at = 0; at <= words.size(); ++at, ++tried) {
                const QString clause = (words.first(at) << "xyzzy" << words.sliced(at)).join(' ');
                QVERIFY2(!readHint(clause).endsWith("certain"), qPrintable(clause));
            }
        }
        QVERIFY(tried > 0);
    }

    void textThatIsCutShortIsSafeToRead()
    {
        for (const QString &table : readers.keys()) {
            for (QStringList row : testing::readTable("wording/" + table + ".tsv")) {
                const QString text = row[1].replace("\\n", "\n");
                for (qsizetype cut = 0; cut < text.size(); cut += 3) {
                    readers[table](text.first(cut));
                    readers[table](text.sliced(cut));
                }
            }
        }
        QCOMPARE(readHint({}), "none");
    }

    void onlyEnterAloneIsAPause()
    {
        QVERIFY(mayAskForEnter("Too low. Press Enter to continue"));
        QVERIFY(!mayAskForEnter("Press Enter to continue or q to stop"));
        QVERIFY(!mayAskForEnter("Press Enter to play again"));
        QVERIFY(!mayAskForEnter("Enter your guess:"));
    }

    void theUsualAnswersStartWithEnglish()
    {
        QStringList answers;
        for (const Choices &choices : usualChoices())
            answers << choices.yes + '/' + choices.no;
        QCOMPARE(answers.first(), "y/n");
        for (const char *pair : {"1/0", "j/n", "s/n", "o/n"})
            QCOMPARE(answers.count(pair), 1);
    }
};

HILO_TEST(TestLexicon)
#include "tst_lexicon.moc"
