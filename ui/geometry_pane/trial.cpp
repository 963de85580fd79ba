#include "ui/geometry_pane/trial.h"

#include "core/constructing/workbench.h"
#include "ui/canvas/description.h"
#include "ui/style/core_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace nearside {
namespace {

struct Trials {
    Q_DECLARE_TR_FUNCTIONS(Trials)
};

/// Nothing unless all that is typed is a name that is free.
std::optional<Trial> renaming(const QString& text, const Page& page, const Id& renamed, Workbench& bench)
{
    const Element* before = page.elements.find(renamed);
    const std::optional<std::string> name = plane::asName(text.trimmed().toStdString());
    if (!before || !name || bench.named(*name))
        return std::nullopt;
    Element after = *before;
    after.edit<ConstructionBody>().name = *name;
    Trial trial{{page.id}, {renamed}};
    trial.change.replace(*before, std::move(after));
    return trial;
}

/// At the page's origin, new axes would cover the last ones, or straddle the corner of the paper. Then they go under
/// the drawing.
void moveAxesClear(ConstructionBody& construction, const plane::Axes& axes, const Scene& scene, bool pageHasAxes)
{
    constexpr double gap = 1.5 * plane::unitsPerCentimetre;
    const std::optional<Paper>& paper = scene.page().header.paper;
    const Rect drawing = scene.reach();
    if (!paper && (!pageHasAxes || drawing.empty()))
        return;
    const Rect box = axes.placed.then(plane::toPage)(axes.range);
    const Point wanted{(paper ? paper->area() : drawing).centre().x,
                       (paper ? std::max(drawing.bottom, paper->area().top) : drawing.bottom) + gap};
    const Vector shift = plane::fromPage(wanted - box.at({0.5, 0}));
    construction.transform(Transform::translation(plane::toPage(Vector{std::round(shift.x), std::round(shift.y)})));
}

Trial running(const QString& text, const Editor& editor, const Id& redefined, Workbench& bench, ClearPlaces& places)
{
    const QStringList lines = text.split('\n');
    for (const QString& line : lines)
        bench.reserve(plane::nameGivenBy(line.toStdString()));
    const bool pageHasAxes = !bench.axes().empty();
    Trial trial;
    qsizetype start = 0;
    for (int number = 1; const QString& line : lines) {
        const std::string bytes = line.toStdString();
        try {
            if (const std::string_view bare = trimmed(bytes); !bare.empty() && !bare.starts_with('#'))
                for (Element* made : bench.run(bytes, trial.made.empty() ? redefined : Id{})) {
                    trial.made.push_back(made->id);
                    if (!editor.page().elements.find(made->id) || made->as<ConstructionBody>()->at == Point{})
                        places.place(made->edit<ConstructionBody>(), bench.valueOf(made->id));
                }
        } catch (const plane::Mistake& mistake) {
            const QString cause = mistakeText(mistake.what());
            return {.fault = Trial::Fault{
                        start + QString::fromStdString(bytes.substr(0, mistake.offset)).size(),
                        text.trimmed().contains('\n') ? Trials::tr("Line %1: %2").arg(number).arg(cause) : cause}};
        }
        start += line.size() + 1;
        ++number;
    }
    // Among other statements, or with an origin of their own, axes are where they are meant to be.
    if (Element* only = bench.made().size() == 1 ? &bench.made().front() : nullptr;
        only && !editor.page().elements.find(only->id) && !text.contains(QRegularExpression(R"(\bin\b)")))
        if (const plane::Value value = bench.valueOf(only->id); value.as<plane::Axes>())
            moveAxesClear(only->edit<ConstructionBody>(), *value.as<plane::Axes>(), editor.scene(), pageHasAxes);
    trial.change = bench.change(editor.destination());
    return trial;
}

/// A caption that spelled the old name as a formula spells the new one.
void renameInCaption(const Element& before, Element& after)
{
    const auto* was = before.as<ConstructionBody>();
    if (!was || after.labelCount() == 0 || !after.label(0).isFormula())
        return;
    Label caption = after.label(0);
    const std::string name = after.as<ConstructionBody>()->name;
    if (name.empty() || name == was->name || plane::asName(trimmed(caption.text())) != was->name)
        return;
    caption.runs.front().text = name;
    after.setLabel(std::move(caption));
}

} // namespace

Trial trialOf(const QString& text, const Editor& editor, const Id& axes, const Id& redefined, ClearPlaces places)
{
    Workbench bench(editor.scene());
    bench.setAxes(axes);
    std::optional<Trial> trial = renaming(text, editor.page(), redefined, bench);
    if (!trial)
        trial = running(text, editor, redefined, bench, places);
    for (auto& [before, after] : trial->change.elements) {
        if (before && editor.page().isLocked(*before))
            return {.fault = Trial::Fault{0, Trials::tr("%1 is locked.").arg(descriptionOf(*before))}};
        if (before && after)
            renameInCaption(*before, *after);
    }
    return std::move(*trial);
}

} // namespace nearside
