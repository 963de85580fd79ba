#include "core/formats/dot/attributes.h"

#include "core/base/utf8.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_tag.h"

#include <cmath>
#include <unordered_map>

namespace nearside::dot {

struct Attributes::Known {
    std::string_view name;
    bool isOfLook = false;
    std::string_view note; ///< For one that is not drawn.
};

namespace {

struct AttributeFamily {
    std::string_view names;
    bool isOfLook = false;
    std::string_view note;
};

constexpr auto attributeFamilies = std::to_array<AttributeFamily>({
    {"arrowhead arrowsize arrowtail bgcolor class color colorscheme dir distortion fillcolor fontcolor fontname "
     "fontsize labeljust orientation pencolor penwidth peripheries regular shape sides skew style",
     true},
    {"bb charset cluster compound constraint fixedsize headlabel headport height id inputscale key label "
     "labelfontcolor labelfontsize labelloc layout lhead lp ltail minlen newrank nodesep ordering pos rank rankdir "
     "ranksep splines taillabel tailport weight width xlabel"},
    {"URL href edgeURL edgehref headURL headhref labelURL labelhref tailURL tailhref", false, "Links, left out"},
    {"tooltip edgetooltip headtooltip labeltooltip tailtooltip", false, "Tooltips, left out"},
    {"image shapefile stylesheet", false, "Pictures and other files that the graph names, not loaded"},
    {"concentrate decorate landscape layer rotate samehead sametail", false, "Attributes that have no effect here"},
});

} // namespace

void Attributes::set(std::string_view name, Value value)
{
    static const auto all = [] {
        std::unordered_map<std::string_view, Known> byName;
        for (const AttributeFamily& family : attributeFamilies)
            for (const std::string_view one : drawio::wordsOf(family.names))
                byName[one] = {one, family.isOfLook, family.note};
        return byName;
    }();
    if (const auto found = all.find(name); found != all.end())
        set({&found->second, value});
}

void Attributes::set(const Entry& entry)
{
    if (const auto old = std::ranges::find(entries_, entry.known, &Entry::known); old != entries_.end())
        *old = entry;
    else
        entries_.push_back(entry);
}

void Attributes::setAll(const Attributes& others)
{
    for (const Entry& entry : others.entries_)
        set(entry);
}

std::optional<Value> Attributes::find(std::string_view name) const
{
    const auto found = std::ranges::find(entries_, name, [](const Entry& entry) { return entry.known->name; });
    return found == entries_.end() ? std::nullopt : std::optional(found->value);
}

bool Attributes::flag(std::string_view name, bool fallback) const
{
    const std::string_view text = (*this)[name];
    if (equalIgnoringCase(text, "true") || equalIgnoringCase(text, "yes"))
        return true;
    if (equalIgnoringCase(text, "false") || equalIgnoringCase(text, "no"))
        return false;
    return number(name, -1, 1).value_or(fallback ? 1 : 0) != 0;
}

std::optional<double> Attributes::number(std::string_view name, double least, double most) const
{
    const std::string_view text = trimmed((*this)[name]);
    const double value = text.empty() ? NAN : drawio::leadingNumber(text, NAN);
    return std::isnan(value) ? std::nullopt : std::optional(std::clamp(value, least, most));
}

bool Attributes::hasStyle(std::string_view word) const
{
    return std::ranges::count(drawio::wordsOf((*this)["style"]), word) > 0;
}

std::optional<std::string_view> Attributes::ownClass(std::string_view start) const
{
    for (const std::string_view word : drawio::wordsOf((*this)["class"]))
        if (word.starts_with(classPrefix) && word.substr(classPrefix.size()).starts_with(start))
            return word.substr(classPrefix.size() + start.size());
    return std::nullopt;
}

std::string Attributes::lookKey() const
{
    std::string key;
    for (const auto& [known, value] : entries_)
        if (known->isOfLook)
            key.append(known->name).append(value.text).push_back('\xff'); // No UTF-8 has this byte.
    return key;
}

std::size_t Attributes::byteCount() const
{
    std::size_t count = 0;
    for (const Entry& entry : entries_)
        count += entry.value.text.size();
    return count;
}

void Attributes::noteUndrawn(Notes& notes) const
{
    for (const auto& [known, value] : entries_)
        if (!known->note.empty() && !value.text.empty() && flag(known->name, true))
            notes.add(known->note, known->note.starts_with("Attributes") ? known->name : value.text);
}

} // namespace nearside::dot
