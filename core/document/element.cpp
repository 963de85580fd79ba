#include "core/document/element.h"

namespace nearside {

const Frame* Element::frame() const
{
    switch (kind()) {
    case Kind::Shape: return &as<ShapeBody>()->frame;
    case Kind::Image: return &as<ImageBody>()->frame;
    case Kind::Solid: return &as<SolidBody>()->frame;
    default: return nullptr;
    }
}

void Element::setFrame(const Frame& frame)
{
    switch (kind()) {
    case Kind::Shape: edit<ShapeBody>().frame = frame; break;
    case Kind::Image: edit<ImageBody>().frame = frame; break;
    default: edit<SolidBody>().frame = frame; break;
    }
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

} // namespace nearside
