#include "core/document/element.h"

#include <algorithm>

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
    for (Label& label : extras.labels) {
        label.unknown.clear();
        // Runs that differed only in such keys are joined.
        for (TextRun& run : std::exchange(label.runs, {})) {
            run.format.unknown.clear();
            label.append(run.text, run.format);
        }
    }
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
        if constexpr (Framed<Body>)
            own.frame = frame;
    });
}

void Element::setLabel(Label label, std::size_t index)
{
    if (index < extras->labels.size()) {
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
    for (const Label& label : extras->labels)
        whole.append(whole.empty() ? "" : "\n").append(label.text());
    return whole;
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
