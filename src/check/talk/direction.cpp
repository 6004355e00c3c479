// The word lists are model-written. English and German are covered best.

#include "check/talk/direction.h"

#include "check/talk/words.h"

namespace hilo::check {

namespace {

using Trust = Wording::Trust;

const Vocabulary &negations()
{
    static const Vocabulary words(
        "not isnt wasnt dont cant cannot never neither nicht kein* pas değil не");
    return words;
}

/// Whether the words before a comparative are about the secret, the guess, or cannot be told.
std::optional<Wording> readComparison(const QString &before, const QString &after, Hint ifSecret)
{
    static const Vocabulary guess(
        "your_guess* your_number your_answer your_input your_value you_entered "
        "you_guessed you_typed you_chose you_picked entered guessed guess_is guess_was "
        "deine dein ihre ihr eingabe eingegeben* geraten* tipp");
    static const Vocabulary secret(
        "my mine secret hidden mystery magic target actual correct right real random "
        "thinking the_answer meine gesucht* geheim* gedacht* richtige zufallszahl lösung");
    static const Vocabulary theNumber("the_number_is the_numbers die_zahl_ist die_zahl_liegt");
    static const Vocabulary request("try go guess think aim pick choose enter please need look "
                                    "versuch* probier* rate geh* wähl* bitte musst nimm denk*");
    static const Vocabulary itIs("its it_is");
    static const Vocabulary verb("is was are ist war liegt");

    // Beginners leave out full stops, so only the nearest words can be trusted to belong to it.
    const QString nearest = before.section(' ', -2);
    if (request.has(nearest) && !verb.has(nearest) && !guess.has(before.section(' ', -3)))
        return Wording{ifSecret, Trust::Certain};
    const bool aboutGuess = guess.has(before);
    const bool aboutSecret = secret.has(before);
    const bool states = verb.has(before);
    if (aboutGuess && (states || !request.has(before)) && !aboutSecret) {
        // "Your guess should be higher" is about the next one.
        static const Vocabulary ought("should must needs has_to make next muss sollte");
        if (ought.has(before))
            return Wording{ifSecret, Trust::Likely};
        // "Your number" and "the guessed number" are, to some, the one that is to be guessed.
        static const Vocabulary surely(
            "your_guess* you_entered you_typed your_input you_guessed eingabe tipp");
        static const Vocabulary than("than als");
        const bool sure = states && (surely.has(before) || than.has(after))
                          && !before.contains("wrong") && !before.contains("incorrect");
        return Wording{opposite(ifSecret), sure ? Trust::Certain : Trust::Likely};
    }
    if (aboutGuess)
        return Wording{ifSecret, Trust::Ambiguous};
    if (aboutSecret)
        return Wording{ifSecret, states ? Trust::Certain : Trust::Likely};
    if (secret.has(after) || after.contains("the number"))
        return Wording{opposite(ifSecret), Trust::Likely}; // "50 is higher than my number"
    if (guess.has(after) || theNumber.has(before)
        || (!states
            && (request.has(before) || after.contains("please") || after.contains("bitte"))))
        return Wording{ifSecret, Trust::Certain};
    if (before.endsWith("# is") || before.endsWith("# ist"))
        return Wording{opposite(ifSecret), Trust::Ambiguous};
    return Wording{ifSecret, (after.contains('#') && states) || itIs.has(before)
                                 ? Trust::Likely
                                 : Trust::Ambiguous};
}

} // namespace

std::optional<Wording> directionOf(const QString &clause)
{
    static const Vocabulary low(
        "low small short niedrig klein tief wenig bas petit bajo pequeño baixo "
        "basso piccolo laag мало маленьк* düşük küçük");
    static const Vocabulary high(
        "high big large hoch groß gross gro\uFFFD haut grand alto grande hoog groot "
        "много большое велико yüksek büyük");
    static const Vocabulary too("too to zu trop demasiado muy muito troppo te слишком çok");
    static const Vocabulary more(
        "higher bigger larger greater more above up raise increase höher* größer* "
        "groesser* grösser* hoeher* h\uFFFDher* gr\uFFFD* mehr mayor больше hoger");
    static const Vocabulary less(
        "lower smaller less lesser below down decrease niedriger* kleiner* tiefer* "
        "weniger menor меньше lager");
    static const Vocabulary otherUses(
        "score limit bound tries attempts chances give_up gave_up try_more one_more once_more "
        "#_more no_more times_up");

    if (otherUses.has(clause) && !too.has(clause))
        return std::nullopt;
    const QStringList words = clause.split(' ');
    QList<Wording> readings;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString before = words.first(at).join(' ').section(' ', -5);
        if (low.has(words[at]) || high.has(words[at])) {
            const Hint hint = low.has(words[at]) ? Hint::TooLow : Hint::TooHigh;
            static const Vocabulary guessIs(
                "guess_is guess_was guess_#_was guess_#_is you_are youre you_guessed");
            static const Vocabulary english("low small high big large");
            if ((at > 0 && too.has(words[at - 1])) || guessIs.has(before))
                readings.append({hint, Trust::Certain});
            else if (english.has(words[at]))
                readings.append({hint, words.size() == 1 ? Trust::Likely : Trust::Ambiguous});
        } else if (more.has(words[at]) || less.has(words[at])) {
            readings << *readComparison(before, words.sliced(at + 1).join(' '),
                                        more.has(words[at]) ? Hint::TooLow : Hint::TooHigh);
        }
    }
    if (readings.isEmpty())
        return std::nullopt;

    Wording best = std::ranges::max(readings, {}, &Wording::trust);
    if (std::ranges::any_of(readings, [&](Wording each) {
            return each.hint != best.hint && each.trust == best.trust;
        }))
        return std::nullopt;
    // "My number is too high" cannot be meant as it is said.
    static const Vocabulary mine("my_number_is_too secret_number_is_too secret_is_too "
                                 "meine_zahl_ist_zu gesuchte_zahl_ist_zu");
    if (negations().has(clause) || mine.has(clause) || clause.endsWith('?'))
        best.trust = Trust::Ambiguous;
    return best;
}

bool saysWin(const QString &clause)
{
    static const Vocabulary win(
        "correct* congrat* you_win you_won winner got_it guessed_it found_it you_got_the "
        "you_guessed_the you_found thats_it thats_right bingo richtig gewonnen erraten "
        "glückwunsch gefunden treffer bravo gagné trouvé félicit* ganaste acertaste "
        "felicid* adivinaste tebrik* bildin* поздравл* угадал* parabéns");
    static const Vocabulary unless("almost nearly fast sorry leider was war no");
    return win.has(clause) && !negations().has(clause)
           && (!unless.has(clause) || clause.endsWith("correct") || clause.endsWith("richtig"))
           && !clause.contains("almost") && !clause.contains("fast");
}

std::optional<Wording> directionOfAll(const QStringList &clauses)
{
    std::optional<Wording> best;
    for (const QString &clause : clauses) {
        const std::optional<Wording> wording = directionOf(clause);
        if (wording && best && wording->hint != best->hint && wording->trust != Trust::Ambiguous
            && best->trust != Trust::Ambiguous)
            return Wording{best->hint, Trust::Ambiguous};
        if (wording && (!best || wording->trust > best->trust))
            best = wording;
    }
    return best;
}

bool surelySaysWin(const QString &clause)
{
    return QStringList{"correct", "congratulations", "you win", "you got it"}.contains(clause);
}

bool saysLoss(const QString &clause)
{
    static const Vocabulary loss("game_over you_lose you_lost out_of_tries verloren");
    return loss.has(clause);
}

bool speaksOfDistance(const QString &text)
{
    static const Vocabulary temperature("warm* cold* hot* freez* close* far kalt kälter heiß nah* "
                                        "chaud froid caliente frío тепл* холодн*");
    return temperature.isIn(text);
}

bool refusesInput(const QString &text)
{
    static const Vocabulary refusal("invalid between range must only ungültig* zwischen");
    return refusal.isIn(text);
}

} // namespace hilo::check
