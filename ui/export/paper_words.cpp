#include "ui/export/paper_words.h"

#include <QCheckBox>
#include <QComboBox>

namespace nearside {

QComboBox* PaperWords::makeFitBox()
{
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Layout"));
    box->addItems({tr("True size"), tr("Fit one sheet"), tr("Tile several sheets")});
    return box;
}

QCheckBox* PaperWords::makeBlackAndWhiteTick()
{
    auto* tick = new QCheckBox(tr("Blac&k and white"));
    tick->setAccessibleName(tr("Black and white"));
    tick->setToolTip(tr("Black lines, and hatching in place of colour"));
    return tick;
}

QString PaperWords::summaryOf(const Pagination& pagination)
{
    const QString paper =
        tr("%L1 × %L2 mm").arg(pagination.paper.width, 0, 'f', 0).arg(pagination.paper.height, 0, 'f', 0);
    if (pagination.isTiled())
        return tr("%L1 × %L2 sheets of %3, true size").arg(pagination.columns).arg(pagination.rows).arg(paper);
    if (pagination.scale() == 1)
        return tr("%1, true size").arg(paper);
    const double percent = pagination.scale() * 100;
    return tr("%1, %L2% of true size").arg(paper).arg(percent, 0, percent < 10 ? 'g' : 'f', percent < 10 ? 2 : 0);
}

QString PaperWords::overflowOf(const std::string& pageName)
{
    return tr("The drawing on “%1” overflows its paper, and is cut off.").arg(QString::fromStdString(pageName));
}

} // namespace nearside
