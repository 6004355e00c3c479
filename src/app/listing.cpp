#include "app/listing.h"

namespace hilo {

QList<CodeLine> listing(CodeLanguage language, Range range, Slip slip)
{
    using Line = Search::Line;
    const bool python = language == CodeLanguage::Python;
    const auto either = [python](const char *braced, const char *indented) {
        return QString(python ? indented : braced);
    };
    const QString middle = slip == Slip::Overflow
                               ? either("(low + high) / 2", "int(c_int32(low + high).value / 2)")
                               : either("low + (high - low) / 2", "low + (high - low) // 2");
    QList<CodeLine> lines{
        {either("int low = %1, high = %2;", "low, high = %1, %2")
             .arg(range.low())
             .arg(range.high()),
         Line::Start},
        {either("while (low %1 high) {", "while low %1 high:")
             .arg(slip == Slip::LessThan ? "<" : "<="),
         Line::While, slip == Slip::LessThan},
        {either("    int mid = %1;", "    mid = %1").arg(middle), Line::Middle,
         slip == Slip::Overflow},
        {python ? "    answer = ask(mid)"
                : QString("    %1 answer = ask(mid);")
                      .arg(language == CodeLanguage::Cpp ? "auto" : "var"),
         Line::Ask},
        {either("    if (answer == CORRECT) return mid;", "    if answer == CORRECT: return mid"),
         Line::IfCorrect},
        {either("    if (answer == TOO_LOW) low = %1;", "    if answer == TOO_LOW: low = %1")
             .arg(slip == Slip::LowIsMid ? "mid" : "mid + 1"),
         Line::IfLow, slip == Slip::LowIsMid},
        {either("    else high = mid - 1;", "    else: high = mid - 1"), Line::ElseHigh},
    };
    if (!python)
        lines.append({"}"});
    lines.append({either("return NOT_FOUND;", "return NOT_FOUND"), Line::NotFound});
    return lines;
}

} // namespace hilo
