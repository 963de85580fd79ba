#include "core/base/overloaded.h"
#include "core/tex/layout.h"
#include "core/tex/letters.h"
#include "core/tex/stretching.h"

namespace nearside::tex {
namespace {

/// An atom of a list, on its way into the list's box.
struct Item {
    const Atom* atom;
    Manner manner;
    Role role;
    Box box;
};

/// In mus.
double spaceBetween(Role left, Role right, Level level)
{
    // A row for the left and a column for the right, by `Role`. A letter is a space that scripts go without.
    constexpr auto spaces = std::to_array<std::string_view>({
        ".3mt...s", // Ordinary
        "33.t...s", // Operator
        "mm..m..m", // Binary
        "tt..t..t", // Relation
        "........", // Open
        ".3mt...s", // Close
        "ss.sssss", // Punctuation
        "s3mts.ss", // Inner
    });
    const char space = spaces[static_cast<std::size_t>(left)][static_cast<std::size_t>(right)];
    if (space == '3')
        return 3;
    const std::size_t size = std::string_view("smt").find(space); // Small, medium, thick.
    return size == std::string_view::npos || level >= Level::Script ? 0 : 3 + static_cast<double>(size);
}

/// A sign with nothing to join on one side, as in -1, is spaced as an ordinary symbol.
void demoteLoneSigns(std::vector<Item>& items, Role before)
{
    Role* last = &before;
    for (Item& item : items) {
        if (item.role == Role::None)
            continue;
        const bool lastIsOperand = *last == Role::Ordinary || *last == Role::Close || *last == Role::Inner;
        if (item.role == Role::Binary && !lastIsOperand)
            item.role = Role::Ordinary;
        const bool endsOperand =
            item.role == Role::Relation || item.role == Role::Close || item.role == Role::Punctuation;
        if (*last == Role::Binary && endsOperand)
            *last = Role::Ordinary;
        last = &item.role;
    }
    if (*last == Role::Binary)
        *last = Role::Ordinary;
}

Box spaceBoxOf(const Space& space, const Manner& manner)
{
    Box box;
    box.width = space.ems + (space.mus + (manner.isDisplay() ? space.musInDisplay : 0)) * manner.measures().mu();
    return box;
}

Box nucleusOf(const Atom& atom, const Manner& manner)
{
    return std::visit(
        Overloaded{
            [&](const Group& group) { return boxOf(group.list, manner); },
            [&](const Symbol& symbol) {
                return atom.role == Role::Operator ? bigOperatorOf(symbol.code, manner) : boxOf(symbol, manner);
            },
            [&](const Space& space) { return spaceBoxOf(space, manner); },
            [&](const Rule& rule) {
                Box box;
                box.putRule({0, -rule.height, rule.width, 0}, manner);
                return box;
            },
            [](const LevelSwitch&) { return Box{}; },
            [&](const Delimiter& sized) { // One that fits its list is made when the rest is known.
                return sized.size > 0 ? delimiterBoxOf(sized.code, sized.size, manner.at(Level::Text)) : Box{};
            },
            [&](const OneOf<Text, Fraction, Root, Decorated, LabelledArrow, Grid> auto& other) {
                return boxOf(other, manner);
            },
        },
        atom.nucleus);
}

void fitDelimiters(std::vector<Item>& items)
{
    const Manner manner = items.front().manner;
    const double axis = manner.measures().axis();
    double reach = 0;
    for (const Item& item : items)
        reach = std::max({reach, item.box.height - axis, item.box.depth + axis});
    // A bracket may fall a little short of what it encloses.
    const double height = std::max(2 * reach * 0.901, 2 * reach - 0.5);
    for (Item& item : items)
        if (const auto* delimiter = std::get_if<Delimiter>(&item.atom->nucleus); delimiter && delimiter->size == 0)
            item.box =
                delimiterBoxOf(delimiter->code, height, {manner.measureWords, manner.level, false, item.manner.color});
}

} // namespace

Box boxOf(const List& list, Manner manner, Role before)
{
    std::vector<Item> items;
    items.reserve(list.size());
    const std::optional<Color> outerColor = manner.color;
    for (const Atom& atom : list) {
        if (const auto* change = std::get_if<LevelSwitch>(&atom.nucleus))
            manner = manner.at(change->level);
        manner.color = atom.color ? atom.color : outerColor;
        items.push_back({&atom, manner, atom.role, withScripts(nucleusOf(atom, manner), atom, manner)});
    }
    if (items.size() == 1 && before == Role::None) // So braces round a character leave it one.
        return std::move(items.front().box);
    if (!list.empty() && std::holds_alternative<Delimiter>(list.front().nucleus))
        fitDelimiters(items);
    demoteLoneSigns(items, before);
    Box box;
    double x = 0;
    Role last = before;
    for (const Item& item : items) {
        if (item.role != Role::None && last != Role::None)
            x += spaceBetween(last, item.role, item.manner.level) * item.manner.measures().mu();
        last = item.role == Role::None ? last : item.role;
        box.put(item.box, x);
        x += item.box.width;
    }
    box.width = x;
    return box;
}

} // namespace nearside::tex
