#include "gui/check/findingview.h"

#include "check/checks.h"
#include "check/formats.h"
#include "gui/access/announce.h"
#include "gui/check/resultmodel.h"
#include "gui/controls/phrases.h"

#include "ui_findingview.h"

#include <QScrollBar>

namespace hilo {

FindingView::FindingView(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::FindingView>())
{
    m_ui->setupUi(this);
    // The end is what shows the fault, however the room for it turns out.
    QScrollBar *bar = m_ui->transcript->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar,
            [bar](int /*first*/, int last) { bar->setValue(last); });
}

FindingView::~FindingView() = default;

void FindingView::showFinding(const check::Report &report, check::Check check)
{
    const check::Finding finding =
        report.findings.value(check, {check::Verdict::Unsure, tr("Not checked yet.")});
    const QString sentence = check::nameOf(check) + ": " + check::printable(finding.message);
    const QString remark = check::Formats::rangeRemark(report);
    m_ui->sentence->setText(sentence);
    m_ui->remark->setText(remark);
    m_ui->remark->setVisible(!remark.isEmpty());
    showTranscript(finding.transcript);
    const bool drawn = check == check::Check::Range && !report.secrets.isEmpty();
    m_ui->secrets->setVisible(drawn);
    if (drawn)
        showSecrets(report);
    m_ui->plot->setVisible(!report.guesses.isEmpty());
    if (!report.guesses.isEmpty())
        m_ui->plot->setGuesses(*report.range, report.guesses);
    announce(*this, sentence);
}

void FindingView::showTranscript(const check::Transcript &transcript)
{
    const Theme theme(palette());
    QTextCharFormat typed;
    typed.setFontWeight(QFont::Bold);
    typed.setForeground(theme.card());
    typed.setBackground(theme.ink(Tone::Neutral));
    QTextCharFormat aside;
    aside.setForeground(theme.quietText());

    m_ui->transcript->clear();
    QTextCursor cursor(m_ui->transcript->document());
    for (const check::Passage &passage : transcript) {
        if (passage.by == check::Passage::By::Program) {
            cursor.insertText(passage.text, {});
            continue;
        }
        if (passage.by == check::Passage::By::Keyboard) // In brackets too, for a screen reader.
            cursor.insertText('[' + passage.text + ']', typed);
        else
            cursor.insertText((cursor.atBlockStart() ? "— " : "\n— ") + passage.text + " —", aside);
        cursor.insertText("\n", {});
    }

    m_ui->transcript->setVisible(!transcript.isEmpty());
}

void FindingView::showSecrets(const check::Report &report)
{
    // Up to 100 bars for the range, and a striped one for whatever lies beyond each end.
    const Range range = *report.range;
    const qint64 width = (range.size() + 99) / 100;
    QList<Histogram::Bar> bars;
    for (qint64 offset = 0; offset < range.size(); offset += width)
        bars.append({Phrases::number(range.at(std::min(offset + width, range.size()) - 1))});
    Histogram::Bar below{"<"};
    Histogram::Bar above{">"};
    int total = 0;
    for (auto each = report.secrets.cbegin(); each != report.secrets.cend(); ++each) {
        const qint64 secret = each.key();
        Histogram::Bar &bar = secret < range.low()    ? below
                              : secret > range.high() ? above
                                                      : bars[(secret - range.low()) / width];
        bar.count += *each;
        bar.hatched += range.contains(secret) ? 0 : *each;
        total += *each;
    }
    const qreal share = total / qreal(bars.size());
    if (below.count > 0)
        bars.prepend(below);
    if (above.count > 0)
        bars.append(above);
    m_ui->secrets->setChart({bars,
                             tr("Secrets that were seen: %1 to %2")
                                 .arg(Phrases::number(report.secrets.firstKey()),
                                      Phrases::number(report.secrets.lastKey())),
                             {},
                             Qt::Horizontal,
                             share,
                             tr("A fair share")});
}

} // namespace hilo
