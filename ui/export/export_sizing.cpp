#include "ui/export/export_sizing.h"

#include "ui/export/paper_words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace nearside {
namespace {

constexpr auto scaleKey = "export/scale";
constexpr double leastPictureScale = 0.01;
constexpr double mostPictureScale = 100;

} // namespace

ExportSizing::ExportSizing(QFormLayout& form, QObject* parent)
    : QObject(parent), form_(form), scale_(new QDoubleSpinBox), resolution_(new QSpinBox), paper_(new QComboBox),
      fit_(PaperWords::makeFitBox()),
      pictureScale_(std::clamp(QSettings().value(scaleKey, 1).toDouble(), leastPictureScale, mostPictureScale))
{
    scale_->setRange(leastPictureScale, mostPictureScale);
    scale_->setSingleStep(0.5);
    scale_->setSuffix(" ×");
    resolution_->setRange(1, qRound(mostPictureScale * unitsPerInch));
    resolution_->setSuffix(tr(" dpi"));

    paper_->addItem(tr("As the page"));
    papers_.emplace_back();
    for (const PaperName name : valuesOf<PaperName>()) {
        for (const bool landscape : {true, false}) {
            paper_->addItem((landscape ? tr("%1 landscape") : tr("%1 portrait")).arg(QString::fromUtf8(nameOf(name))));
            papers_.emplace_back(paperNamed(name).turned(landscape));
        }
    }

    for (const auto& [title, field] : {std::pair<QString, QWidget*>{tr("&Paper"), paper_},
                                       {tr("&Layout"), fit_},
                                       {tr("&Scale"), scale_},
                                       {tr("&Resolution"), resolution_}}) {
        field->setAccessibleName(QString(title).remove('&'));
        form.addRow(title, field);
    }
    connect(scale_, &QDoubleSpinBox::valueChanged, this, [this](double scale) { takeScale(scale, scale_); });
    connect(resolution_, &QSpinBox::valueChanged, this,
            [this](int dpi) { takeScale(dpi / unitsPerInch, resolution_); });
    connect(paper_, &QComboBox::currentIndexChanged, this, &ExportSizing::paperChanged);
    connect(fit_, &QComboBox::currentIndexChanged, this, &ExportSizing::paperChanged);
}

void ExportSizing::showFor(const ExportFormat& format, bool hasOwnPaper)
{
    isPdf_ = format.shows == Shows::EveryPage;
    isForPrint_ = format.isForPrint;
    isOnPaper_ = isPdf_ && (hasOwnPaper || paper_->currentIndex() > 0 || fit_->currentIndex() > 0);
    form_.setRowVisible(paper_, isPdf_);
    form_.setRowVisible(fit_, isPdf_);
    form_.setRowVisible(scale_, !isOnPaper_);
    form_.setRowVisible(resolution_, format.suffix.ends_with(".png"));
    scale_->setEnabled(format.shows != Shows::Data);
    takeScale(isForPrint_ ? printScale_ : pictureScale_, nullptr);
}

/// The field that is being typed in is left alone.
void ExportSizing::takeScale(double scale, const QObject* source)
{
    (isForPrint_ ? printScale_ : pictureScale_) = scale;
    const QSignalBlocker quietScale(scale_);
    const QSignalBlocker quietResolution(resolution_);
    if (source != scale_)
        scale_->setValue(scale);
    if (source != resolution_)
        resolution_->setValue(qRound(scale * unitsPerInch));
    if (source)
        emit scaleChanged();
}

double ExportSizing::scale() const
{
    if (isOnPaper_)
        return 1;
    return isForPrint_ ? printScale_ : pictureScale_;
}

void ExportSizing::fillIn(ExportOptions& options) const
{
    options.scale = scale();
    if (!isPdf_)
        return;
    options.paper = papers_.at(static_cast<std::size_t>(paper_->currentIndex()));
    options.fit = static_cast<PaperFit>(fit_->currentIndex());
}

void ExportSizing::remember() const
{
    QSettings().setValue(scaleKey, pictureScale_);
}

} // namespace nearside
