#include "ui/actions/deleting.h"

#include "ui/actions/command.h"
#include "ui/canvas/description.h"
#include "ui/inspector/inspector.h"

namespace nearside {
namespace {

/// "c, M and 3 more". Only those that have names are named.
QString listOfLosses(const std::vector<const Element*>& lost)
{
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const Element* element : lost)
        if (const auto* construction = element->as<ConstructionBody>();
            construction && !construction->name.empty() && names.size() < mostNamed)
            names << QString::fromStdString(construction->name);
    if (names.empty() && lost.size() == 1)
        return descriptionOf(*lost.front());
    if (names.empty())
        return Inspector::tr("%Ln elements", nullptr, static_cast<int>(lost.size()));
    const qsizetype others = std::ssize(lost) - names.size();
    const QString last = others > 0 ? Commands::tr("%L1 more").arg(others) : names.takeLast();
    return names.empty() ? last : Commands::tr("%1 and %2").arg(names.join(", "), last);
}

/// Empty if nothing that was built on the selection goes.
QString noticeOfRemoval(const Editor& editor, const Change& removal)
{
    std::vector<const Element*> chosen;
    std::vector<const Element*> others;
    for (const auto& [before, after] : removal.elements) {
        if (!before || after)
            continue;
        if (includes(editor.selection(), *editor.page().elements.slotOf(before->id)))
            chosen.push_back(&*before);
        else if (before->kind() == Kind::Construction)
            others.push_back(&*before);
    }
    if (others.empty())
        return {};
    // The names of points are those that the page shows.
    std::ranges::stable_partition(
        others, [](const Element* lost) { return lost->as<ConstructionBody>()->sort == plane::Sort::Point; });
    const QString sentence = chosen.size() == 1 ? Commands::tr("Deleted %1, and with it %2.")
                                                : Commands::tr("Deleted %1, and with them %2.");
    return sentence.arg(listOfLosses(chosen), listOfLosses(others));
}

} // namespace

void commitRemoval(WindowParts& parts, const QString& step, Change removal)
{
    const QString notice = noticeOfRemoval(parts.editor, removal);
    parts.editor.commit(step, std::move(removal));
    if (!notice.isEmpty())
        parts.offerUndo(notice);
}

} // namespace nearside
