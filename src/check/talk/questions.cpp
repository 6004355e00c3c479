// The word lists are model-written. English and German are covered best.

#include "check/talk/questions.h"

#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// A pair of words such as y and n, both in `tokens` and near each other.
std::optional<Choices> pairIn(const QList<Token> &tokens, const QStringList &pairs)
{
    for (qsizetype first = tokens.size() - 1; first >= 0; --first) {
        for (qsizetype second = first + 1; second < std::min(tokens.size(), first + 11); ++second) {
            const QString one = tokens[first].written.toLower();
            const QString other = tokens[second].written.toLower();
            if (pairs.contains(one + '/' + other))
                return Choices{tokens[first].written, tokens[second].written};
            if (pairs.contains(other + '/' + one))
                return Choices{tokens[second].written, tokens[first].written};
        }
    }
    return std::nullopt;
}

/// A menu in which each digit or letter stands before its words or, with `step` -1, after them.
std::optional<Choices> menuIn(const QList<Token> &tokens, int step)
{
    static const Vocabulary yes(
        "yes play* start* again new continue restart ja spiel* nochmal neu* weiter oui "
        "jouer rejouer sí si jugar да играть evet");
    static const Vocabulary no(
        "no quit exit stop end leave nein ende beenden aufhören non quitter salir нет "
        "выход hayır");
    const auto isKey = [](const Token &token) {
        return token.written.size() == 1 && token.written[0].isLetterOrNumber() && token.text != "a"
               && token.text != "i";
    };
    Choices found;
    for (qsizetype key = 0; key < tokens.size(); ++key) {
        if (!isKey(tokens[key]))
            continue;
        bool saysYes = false;
        bool saysNo = false;
        for (qsizetype at = key + step, words = 0;
             at >= 0 && at < tokens.size() && words < 4 && !isKey(tokens[at])
             && !QStringView(u"\n!?").contains(tokens[at].text);
             at += step) {
            words += tokens[at].isWord() ? 1 : 0;
            saysYes = saysYes || yes.has(tokens[at].text);
            saysNo = saysNo || no.has(tokens[at].text);
        }
        if (saysNo)
            found.no = tokens[key].written;
        else if (saysYes && (found.yes.isEmpty() || found.no.isEmpty()))
            found.yes = tokens[key].written;
    }
    return found.yes.isEmpty() || found.no.isEmpty() ? std::nullopt : std::optional(found);
}

} // namespace

std::optional<Choices> choicesIn(const QString &text)
{
    static const QStringList letters{"y/n", "j/n", "o/n", "s/n", "e/h", "д/н", "t/n"};
    static const QStringList words{"yes/no",  "ja/nein",    "oui/non", "si/no",  "sí/no",
                                   "sim/não", "evet/hayır", "да/нет",  "ja/nee", "true/false"};
    const QString last = lastLines(text, 2);
    const QList<Token> near = tokensOf(last);
    if (auto found = pairIn(near, letters))
        return found;
    const QList<Token> menu = tokensOf(lastLines(text, 6));
    for (const int step : {1, -1}) {
        if (auto found = menuIn(menu, step))
            return found;
    }
    if (auto found = pairIn(near, words))
        return found;
    return last.contains("1/0") || last.contains("0/1)") ? std::optional(Choices{"1", "0"})
                                                         : std::nullopt;
}

Asks questionIn(const QString &text)
{
    static const Vocabulary name(
        "name username nickname who_are_you who_is whos wer_spielt call_you heißt heisst "
        "hei\uFFFDt heißen "
        "namen nom prénom tappelles nombre llamas nome имя зовут adın* isim* ismin*");
    static const Vocabulary enter(
        "press_enter hit_enter press_return any_key press_the_enter enter_to "
        "enter_drücken drücke_enter drücken_sie_enter eingabetaste beliebige_taste mit_enter "
        "sur_entrée pulsa_enter presiona_enter нажмите_enter");
    static const Vocabulary beforehand("to_start to_begin think_of when_ready denk*");
    static const Vocabulary ready(
        "ready want_to_play wanna_play like_to_play shall_we bereit spielen prêt listo готов*");
    static const Vocabulary setting(
        "difficulty level mode how_many how_high bound* limit upper lowest highest "
        "smallest largest minimum maximum min max start_of end_of starting ending "
        "easy hard option menu age how_old bet schwierigkeit* stufe wie_viele "
        "obergrenze untergrenze grenze kleinste größte niveau nivel уровень");
    static const Vocabulary guess(
        "guess your_guess rate errate tipp devine* adivin* угада* tahmin*");
    static const Vocabulary number(
        "number integer attempt try zahl versuch numéro número numero число sayı*");

    const QString last = lastLines(text, 1);
    const QString prompt = promptOf(text);
    const bool wantsNumber = guess.has(prompt) || number.has(prompt);
    if (enter.isIn(last)
        && (!(guess.isIn(last) || number.isIn(last)) || (!wantsNumber && beforehand.isIn(last))))
        return Asks::Enter;
    if (!guess.has(prompt) && choicesIn(text))
        return Asks::YesOrNo;
    if (setting.has(prompt) && !guess.has(prompt))
        return Asks::Setting;
    // "Nombre" is a name in Spanish, and a number in French.
    if (name.has(prompt) && !wantsNumber && rangesIn(last).isEmpty()
        && (!prompt.contains("nombre") || prompt.contains("tu nombre")
            || prompt.contains("su nombre")))
        return Asks::Name;
    if (choicesIn(last) || (ready.has(prompt) && !wantsNumber))
        return Asks::YesOrNo;
    if (wantsNumber)
        return Asks::Guess;
    if (name.isIn(last) && rangesIn(last).isEmpty()
        && !last.contains("nombre", Qt::CaseInsensitive))
        return Asks::Name;
    if (setting.isIn(lastLines(text, 4)) && !guess.isIn(last))
        return Asks::Setting;
    return guess.isIn(last) || number.isIn(last) ? Asks::Guess : Asks::Unknown;
}

bool asksAgain(const QString &text)
{
    static const Vocabulary again(
        "again another_game another_round replay new_game nochmal noch_einmal noch_eine erneut "
        "neue_runde rejouer otra_vez de_nuevo");
    static const Vocabulary stopping("quit stop exit enough done aufhören beenden genug");
    // "Quit, or try again? (y/n)" has no one reading. A menu says which is which.
    const QString last = lastLines(text, 1);
    return again.isIn(lastLines(text, 3)) && !(stopping.isIn(last) && last.contains('/'));
}

bool mayAskForEnter(const QString &text)
{
    // The first test is only for speed: this is asked after every guess.
    const QString last = lastLines(text, 1).toLower();
    return std::ranges::any_of(QStringList{"entr", "enter", "return", "key", "taste"},
                               [&](const QString &word) { return last.contains(word); })
           && questionIn(text) == Asks::Enter && !asksAgain(last) && !last.contains(" or ");
}

std::optional<QString> usualAnswerTo(const QString &text)
{
    switch (questionIn(text)) {
    case Asks::Name:
        return "Sam";
    case Asks::Enter:
        return "";
    case Asks::YesOrNo:
        return choicesIn(text).value_or(Choices{"yes", "no"}).yes;
    case Asks::Guess:
    case Asks::Setting:
    case Asks::Unknown:
        break;
    }
    return std::nullopt;
}

bool asksIfReady(const QString &text)
{
    static const Vocabulary ready("ready bereit");
    return ready.isIn(lastLines(text, 1));
}

bool leavesEndsOut(const QString &text)
{
    static const Vocabulary words("exclusive excluding not_including strictly ausschließlich");
    return words.isIn(text);
}

QList<Choices> usualChoices()
{
    return {{"y", "n"}, {"yes", "no"}, {"1", "0"}, {"j", "n"}, {"ja", "nein"}};
}

std::optional<Offer> offerIn(const QString & /*text*/)
{
    return std::nullopt;
}

} // namespace hilo::check
