#include "ui/solid/sizes_page.h"

#include "core/base/error.h"
#include "ui/solid/page_parts.h"
#include "ui/style/core_text.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace nearside {

using namespace solid_page;

SizesPage::SizesPage(SolidDraft& draft, QWidget* parent)
    : QWidget(parent), draft_(draft), builtIn_(&builtIns().front()), form_(formOn(this)),
      measures_(remark("solidMeasures"))
{
    for (const Dimension* dimension : allDimensions()) {
        const QString title = coreText(dimension->title);
        QDoubleSpinBox* box = numberBox(textOf(dimension->name), title, dimension->least, dimension->most,
                                        dimension->unit == Dimension::Unit::Count ? 0 : 6);
        box->setSuffix(dimension->unit == Dimension::Unit::Degrees ? "°" : "");
        connect(box, &QDoubleSpinBox::valueChanged, this, &SizesPage::apply);
        addField(form_, title, box);
        boxes_[dimension->name] = box;
    }
    form_->addRow(measures_);
    connect(&draft, &SolidDraft::reshaped, this, &SizesPage::showSolid);
    showSolid();
}

void SizesPage::choose(const BuiltIn& builtIn)
{
    builtIn_ = &builtIn;
    draft_.replace(textbookSolid(builtIn.make()));
}

void SizesPage::showSolid()
{
    const Polyhedron& solid = *draft_.solid().polyhedron;
    // A cuboid whose sides happen to be equal stays a cuboid.
    std::optional<Sizes> sizes = builtIn_ ? builtIn_->sizesOf(solid) : std::nullopt;
    for (const BuiltIn& candidate : builtIns())
        if (!sizes) {
            sizes = candidate.sizesOf(solid);
            builtIn_ = sizes ? &candidate : nullptr;
        }
    for (const auto& [name, box] : boxes_) {
        const bool isUsed = sizes && sizes->contains(name);
        form_->setRowVisible(box, isUsed);
        if (isUsed)
            showValue(box, sizes->find(name)->second);
    }
    measures_->setText(measuresText(solid.vertices().size(), solid.edges().size(), solid.loops().size(), solid.volume(),
                                    solid.area()));
}

void SizesPage::apply()
{
    if (!builtIn_)
        return;
    Sizes sizes;
    for (const auto& [dimension, usual] : builtIn_->dimensions)
        sizes.emplace(dimension->name, boxes_.at(dimension->name)->value());
    try {
        draft_.reshape(builtIn_->make(sizes));
    } catch (const Error& error) {
        measures_->setText(sentenceOf(error.what()));
    }
}

} // namespace nearside
