#include "core/document/element.h"

#include <algorithm>
#include <ranges>

namespace nearside {
namespace {

template <class Body>
concept Framed = requires(Body body) { body.frame; };

bool hasUnknownKeys(const Label& label)
{
    return !label.unknown.empty() ||
           std::ranges::any_of(label.runs, [](const TextRun& run) { return !run.format.unknown.empty(); });
}

void dropUnknownKeys(Extras& extras)
{
    extras.unknown.clear();
    std::ranges::for_each(extras.labels, &Label::dropUnknownKeys);
}

} // namespace

const Frame* Element::frame() const
{
    return visit([]<class Body>(const Body& own) -> const Frame* {
        if constexpr (Framed<Body>)
            return &own.frame;
        return nullptr;
    });
}

void Element::setFrame(const Frame& frame)
{
    visitToEdit([&]<class Body>(Body& own) {
        if constexpr (Compound<Body>)
            own.setFrame(frame);
        else if constexpr (Framed<Body>)
            own.frame = frame;
    });
}

std::size_t Element::labelCount() const
{
    return visit([&]<class Body>(const Body& own) {
        if constexpr (Compound<Body>)
            return own.partCount();
        return extras->labels.size();
    });
}

const Label& Element::label(std::size_t index) const
{
    return *visit([&]<class Body>(const Body& own) {
        if constexpr (Compound<Body>)
            return &own.labelOfPart(index);
        return &extras->labels[index];
    });
}

void Element::forEachLabel(const std::function<void(const Label&, std::size_t)>& use) const
{
    const auto useUnlessEmpty = [&](const Label& label, std::size_t index) {
        if (!label.empty())
            use(label, index);
    };
    visit([&]<class Body>(const Body& own) {
        if constexpr (Compound<Body>)
            own.forEachPart(useUnlessEmpty);
        else
            for (std::size_t index = 0; index < extras->labels.size(); ++index)
                useUnlessEmpty(extras->labels[index], index);
    });
}

void Element::editLabels(const std::function<void(Label&, std::size_t)>& edit)
{
    std::vector<std::pair<Label, std::size_t>> changed;
    forEachLabel([&](const Label& before, std::size_t index) {
        Label after = before;
        edit(after, index);
        if (after != before)
            changed.emplace_back(std::move(after), index);
    });
    for (auto& [label, index] : changed | std::views::reverse) // One that is removed shifts those after it.
        setLabel(std::move(label), index);
}

void Element::setLabel(Label label, std::size_t index)
{
    if (isCompound()) {
        visitToEdit([&]<class Body>(Body& own) {
            if constexpr (Compound<Body>)
                own.setLabelOfPart(index, std::move(label));
        });
    } else if (index < extras->labels.size()) {
        auto& labels = extras.edit().labels;
        if (label.empty())
            labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(index));
        else
            labels[index] = std::move(label);
    } else if (!label.empty()) {
        extras.edit().labels.push_back(std::move(label));
    }
}

std::string Element::text() const
{
    std::string whole;
    forEachLabel(
        [&](const Label& label, std::size_t) { whole.append(whole.empty() ? "" : "\n").append(label.text()); });
    return whole;
}

std::string_view typeNameOf(const Element& element)
{
    const auto* construction = element.as<ConstructionBody>();
    return construction && construction->sort == plane::Sort::Point ? "point" : nameOf(element.kind());
}

Element transformed(Element element, const Transform& transform)
{
    element.visitToEdit([&](auto& body) { body.transform(transform); });
    return element;
}

Element withoutUnknownKeys(Element element)
{
    if (!element.style->unknown.empty())
        element.style.edit().unknown.clear();
    if (!element.extras->unknown.empty() || std::ranges::any_of(element.extras->labels, hasUnknownKeys))
        dropUnknownKeys(element.extras.edit());
    element.visitToEdit([](auto& body) { body.dropUnknownKeys(); });
    return element;
}

} // namespace nearside
