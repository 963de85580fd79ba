#include "ui/solid/section_page.h"

#include "core/base/error.h"
#include "core/formats/solids/typed_points.h"
#include "core/solid/vertex_names.h"
#include "ui/solid/page_parts.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace nearside {

using namespace solid_page;

namespace {

std::optional<int> vertexNamed(const SolidBody& solid, const QString& typed)
{
    const QString name = textOf(withSubscript(typed.trimmed().toStdString()));
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (int vertex = 0; vertex < std::ssize(solid.polyhedron->vertices()) && !name.isEmpty(); ++vertex)
            if (name.compare(textOf(solid.vertexName(vertex)), sensitivity) == 0)
                return vertex;
    return std::nullopt;
}

} // namespace

SectionPage::SectionPage(SolidDraft& draft, QWidget* parent)
    : QWidget(parent), draft_(draft), clear_(new QPushButton(tr("Remove all"))), result_(remark("sectionResult"))
{
    QFormLayout* form = formOn(this);
    const std::array hints{tr("A vertex: A"), tr("A midpoint: BB1"), tr("Coordinates: 5, -5, 0")};
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        fields_[i] = new QLineEdit;
        fields_[i]->setObjectName(QString("sectionPoint%1").arg(i + 1));
        fields_[i]->setMaxLength(100);
        fields_[i]->setPlaceholderText(hints[i]);
        fields_[i]->setToolTip(tr("A vertex, two vertices for the point midway, or three coordinates"));
        connect(fields_[i], &QLineEdit::returnPressed, this, &SectionPage::cut);
        addField(form, tr("Point %1").arg(i + 1), fields_[i]);
    }
    auto* add = new QPushButton(tr("Cut"));
    add->setObjectName("addSection");
    clear_->setObjectName("clearSections");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(add);
    buttons->addWidget(clear_);
    form->addRow(buttons);
    form->addRow(result_);

    connect(add, &QPushButton::clicked, this, &SectionPage::cut);
    connect(clear_, &QPushButton::clicked, &draft, &SolidDraft::clearSections);
    connect(&draft, &SolidDraft::reshaped, this, &SectionPage::showSections);
    connect(&draft, &SolidDraft::changed, this, [this] {
        if (shown_ != draft_.solid().sections)
            showSections();
    });
    showSections();
}

Point3 SectionPage::pointIn(const QLineEdit& field) const
{
    const SolidBody& solid = draft_.solid();
    const QString text = field.text().trimmed();
    if (text.isEmpty())
        throw Error{tr("A section needs three points.").toStdString()};
    if (const auto vertex = vertexNamed(solid, text))
        return solid.polyhedron->vertices()[*vertex];
    for (qsizetype split = 1; split < text.size() && text[0].isLetter(); ++split)
        if (const auto from = vertexNamed(solid, text.left(split)))
            if (const auto to = vertexNamed(solid, text.mid(split)))
                return solid.polyhedron->at({*from, *to, 0.5});
    const auto unclear = [&] {
        return Error{tr("“%1” is not a vertex, two vertices or three coordinates.").arg(text).toStdString()};
    };
    std::vector<Point3> points;
    try {
        points = readTypedPoints(text.toStdString()).points;
    } catch (const Error&) {
        throw unclear();
    }
    return points.size() == 1 ? points.front() : throw unclear();
}

void SectionPage::cut()
{
    try {
        const std::array points{pointIn(*fields_[0]), pointIn(*fields_[1]), pointIn(*fields_[2])};
        const auto plane = Plane::through(points[0], points[1], points[2]);
        if (!plane)
            say(result_, tr("The three points lie on one line."));
        else if (!draft_.addSection(*plane))
            say(result_, tr("That plane does not cut the solid."));
    } catch (const Error& error) {
        say(result_, error.what());
    }
}

void SectionPage::showSections()
{
    shown_ = draft_.solid().sections;
    QStringList lines;
    for (const Section& section : draft_.solid().sectionPolygons())
        lines.append(tr("%1 sides, area %2").arg(section.points.size()).arg(textOf(formatMeasure(section.area()))));
    say(result_, lines.join('\n'));
    clear_->setEnabled(!shown_.empty());
}

} // namespace nearside
