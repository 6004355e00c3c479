#include "check/talk/counts.h"

#include "check/talk/words.h"

namespace hilo::check {

namespace {

QList<qint64> starsIn(const QString &line)
{
    QList<qint64> rows;
    for (const QString &word : line.split(' ')) {
        if (word.contains('*'))
            rows << word.count('*');
    }
    return rows.size() > 1 ? rows << line.count('*') : rows;
}

} // namespace

std::optional<Claim> claimIn(const QString &text)
{
    static const Vocabulary unit(
        "guesses tries try attempt* turn turns steps moves goes versuch* anläufe* "
        "fehlversuch* schritte* essai* tentative* coups intento* tentativ* попыт* deneme*");
    static const Vocabulary other(
        "left remain* spare unused best record average mean score points max* limit allowed "
        "out_of_#_left optimal could should at_most fewer less under within only_had low high "
        "lower higher "
        "übrig verbleib* noch rekord beste* durchschnitt* punkte höchstens niedrig* hoch restant* "
        "осталось");
    static const Vocabulary wrong("wrong* incorrect* fail* miss* unsuccessful bad before previous "
                                  "earlier extra more additional "
                                  "mistake* falsch* fehl* daneben vorher faux fausse* raté* "
                                  "erreur* mauvais* fall* err* невер* ошиб* yanlış*");
    static const Vocabulary total("total overall altogether all so_far insgesamt gesamt* bisher");

    QList<Claim> claims;
    QList<Token> sentence;
    for (const Token &token : tokensOf(text + '\n')) {
        if (!QStringView(u"\n.!?,;").contains(token.text)) {
            if (token.isWord() || token.number)
                sentence << token;
            continue;
        }
        QStringList words;
        for (const Token &each : std::as_const(sentence))
            words << each.text;
        const QString all = words.join(' ');
        for (qsizetype at = 0; at < words.size() && !other.has(all); ++at) {
            // "in 3 tries", "3 wrong guesses", "Attempts: 3"; not "42 in tries" or "of 7 tries".
            static const Vocabulary links("# in on after with nach mit en");
            static const Vocabulary outOf("# of von");
            const auto word = [&](qsizetype offset) { return words.value(at + offset); };
            const bool leads = unit.has(word(1)) || (word(1) == "guess" && sentence[at].number == 1)
                               || (!links.has(word(1)) && unit.has(word(2)));
            const bool follows =
                at + 1 == words.size() && (unit.has(word(-1)) || unit.has(word(-2)));
            if (sentence[at].number && (leads || follows) && !outOf.has(word(-1)))
                claims.append({*sentence[at].number, wrong.has(all), total.has(all), true});
        }
        sentence.clear();
    }
    return claims.size() == 1 ? std::optional(claims.first()) : std::nullopt;
}

QMap<Hint, Tally> talliesIn(QString text)
{
    static const Vocabulary low("low lows small niedrig* klein tief bas petit bajo*");
    static const Vocabulary high("high highs big large hoch hohe* groß haut grand alto*");
    QMap<Hint, Tally> tallies;
    std::optional<Hint> open; // A label whose asterisks may be on the next line.
    for (const char *joint : {",", ";", " and ", " und "})
        text.replace(joint, "\n");
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
        if (low.isIn(line) != high.isIn(line)) {
            open = low.isIn(line) ? Hint::TooLow : Hint::TooHigh;
            tallies[*open].starsBeside |= line.contains('*');
        } else if (!promptOf(line).isEmpty()) {
            open.reset();
        }
        if (open) {
            tallies[*open].numbers += numbersIn(line);
            tallies[*open].stars += starsIn(line);
        }
    }
    return tallies;
}

} // namespace hilo::check
