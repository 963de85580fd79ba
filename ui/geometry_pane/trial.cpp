#include "ui/geometry_pane/trial.h"

#include "core/constructing/workbench.h"
#include "ui/canvas/description.h"
#include "ui/style/core_text.h"

#include <QCoreApplication>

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

Trial running(const QString& text, const Editor& editor, const Id& redefined, Workbench& bench, ClearPlaces& places)
{
    const QStringList lines = text.split('\n');
    for (const QString& line : lines)
        bench.reserve(plane::nameGivenBy(line.toStdString()));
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
            const QString cause = coreText(mistake.what());
            return {.fault = Trial::Fault{
                        start + QString::fromStdString(bytes.substr(0, mistake.offset)).size(),
                        text.trimmed().contains('\n') ? Trials::tr("Line %1: %2").arg(number).arg(cause) : cause}};
        }
        start += line.size() + 1;
        ++number;
    }
    trial.change = bench.change(editor.destination());
    return trial;
}

} // namespace

Trial trialOf(const QString& text, const Editor& editor, const Id& axes, const Id& redefined, ClearPlaces places)
{
    Workbench bench(editor.scene());
    bench.setAxes(axes);
    std::optional<Trial> trial = renaming(text, editor.page(), redefined, bench);
    if (!trial)
        trial = running(text, editor, redefined, bench, places);
    for (const auto& [before, after] : trial->change.elements)
        if (before && editor.page().isLocked(*before))
            return {.fault = Trial::Fault{0, Trials::tr("%1 is locked.").arg(descriptionOf(*before))}};
    return std::move(*trial);
}

} // namespace nearside
