#include "core/formats/script/settings.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/document/wording.h"
#include "core/encoding/css_color.h"
#include "core/figure/math_text.h"
#include "core/formats/script/calls.h"
#include "core/formats/script/looks.h"
#include "core/plane/spelling.h"
#include "core/plane/values.h"

namespace nearside::script {
namespace {

using plane::Sort;
using plane::Term;

/// A setting as it is carried out. Its arguments count from 1, after the construction that it changes.
class Order {
public:
    Order(std::string_view statement, std::vector<std::string_view> arguments, Workbench& workbench)
        : bench(workbench), statement_(statement), arguments_(std::move(arguments)), element_(target())
    {}

    [[nodiscard]] std::size_t count() const { return arguments_.size() - 1; }
    [[nodiscard]] Element& element() const { return element_; }
    [[nodiscard]] ConstructionBody& body() const { return element_.edit<ConstructionBody>(); }
    [[nodiscard]] Style& style() const { return element_.style.edit(); }

    [[nodiscard]] double number(std::size_t index, Range range = {-farthest, farthest}) const
    {
        const std::optional<plane::Amount> amount = plane::amountOf(value(index));
        if (!amount || amount->value < range.least || amount->value > range.most)
            fail(index, "a number from " + formatNumber(range.least) + " to " + formatNumber(range.most) +
                            " is expected here");
        return amount->value;
    }
    [[nodiscard]] int whole(std::size_t index, double most) const { return static_cast<int>(number(index, {0, most})); }
    [[nodiscard]] bool flag(std::size_t index) const { return number(index) != 0; }
    [[nodiscard]] Vector onPage(std::size_t index) const
    {
        constexpr Range withinPage{-farthest / 40, farthest / 40};
        return plane::toPage(Vector{number(index, withinPage), number(index + 1, withinPage)});
    }
    [[nodiscard]] std::string text(std::size_t index) const
    {
        const plane::Value words = value(index);
        if (words.sort != Sort::Text)
            fail(index, "a text in quotes is expected here");
        return plane::textOf(words, body().decimals);
    }
    /// The arguments are a colour's name, or how much red, green and blue it has.
    [[nodiscard]] Color color() const
    {
        const auto part = [&](std::size_t index) {
            return static_cast<std::uint8_t>(std::lround(255 * number(index, {0, 1})));
        };
        if (count() == 3)
            return {part(1), part(2), part(3), 255};
        std::string name = text(1);
        if (!parseColor(name)) // GeoGebra has "Dark Green".
            std::erase(name, ' ');
        const std::optional<Color> color = parseColor(name);
        if (!color)
            fail(1, inQuotes(text(1)) + R"( is no colour, such as "#ffcc00" or "red")");
        return *color;
    }

    void require(bool holds, std::string_view kindOfThing) const
    {
        if (!holds)
            fail(0, inQuotes(arguments_.front()) + " is not " + std::string(kindOfThing));
    }
    [[noreturn]] void fail(std::size_t index, const std::string& cause) const
    {
        throw plane::Mistake(offsetOf(index), cause);
    }

    Workbench& bench;

private:
    static constexpr double farthest = limits::coordinate;

    [[nodiscard]] std::size_t offsetOf(std::size_t index) const { return arguments_[index].data() - statement_.data(); }

    [[nodiscard]] Element& target() const
    {
        const Element* element = bench.named(plane::asName(arguments_.front()).value_or(""));
        if (!element)
            fail(0, "nothing is called " + inQuotes(arguments_.front()));
        return bench.edit(element->id);
    }

    [[nodiscard]] plane::Value value(std::size_t index) const
    {
        try {
            return bench.valueOf(bench.recipeOf(plane::parseTerm(arguments_[index], bench.scope())));
        } catch (const plane::Mistake& mistake) {
            throw plane::Mistake(offsetOf(index) + mistake.offset, mistake.what());
        }
    }

    std::string_view statement_;
    std::vector<std::string_view> arguments_;
    Element& element_;
};

/// What a setting is written from.
struct Look {
    const Element& element;
    const ConstructionBody& body = *element.as<ConstructionBody>();
    const Style& style = *element.style;
};

std::string spelledFlag(bool flag)
{
    return flag ? "true" : "false";
}

std::string spelledText(std::string text)
{
    return plane::spelled(Term::ofText(std::move(text)));
}

std::string spelledNumber(double number)
{
    return plane::spelled(Term::of(number));
}

std::string coordinatesOf(Point onPage, std::optional<int> decimals = {})
{
    const Point point = plane::fromPage(onPage);
    return plane::spelled(Term::of(withoutNoise(point.x)), {}, decimals) + ", " +
           plane::spelled(Term::of(withoutNoise(point.y)), {}, decimals);
}

bool isBareNumber(const ConstructionBody& body)
{
    const auto isNoNumber = [](const Term& term) { return term.form != Term::Form::Number && !term.calls("°"); };
    return plane::numbers.has(body.sort) && !body.definition->contains(isNoNumber);
}

void setValue(const Order& order)
{
    order.require(isBareNumber(order.body()), "a slider or a bare number");
    order.body().definition = bareTermOf(order.number(1), order.body().sort);
    order.bench.update(order.element().id);
}

bool hasOwnPlace(const ConstructionBody& body)
{
    return body.isFreePoint() || plane::numbers.has(body.sort) || body.sort == Sort::Text;
}

void setCoords(const Order& order)
{
    order.require(hasOwnPlace(order.body()), "a free point, a number or a text");
    order.body().at = Point{} + order.onPage(1);
    order.bench.update(order.element().id);
}

void showLabel(const Order& order)
{
    if (!order.flag(1)) {
        order.body().caption = Caption::None;
        order.element().setLabel({});
    } else if (order.body().caption == Caption::None) {
        order.body().caption = Caption::Name;
    }
}

/// Mode 3 shows the text of SetCaption, as we do in any mode.
void setLabelMode(const Order& order)
{
    if (const std::size_t mode = order.whole(1, labelModes.size()); mode < labelModes.size())
        order.body().caption = labelModes[mode];
}

std::string labelModeOf(const Look& look)
{
    const auto* mode = std::ranges::find(labelModes, look.body.caption);
    return mode == labelModes.end() ? "" : std::to_string(mode - labelModes.begin());
}

void setDecoration(const Order& order)
{
    if (!decorate(order.bench, order.element(), order.whole(1, 7)))
        order.fail(1, "a " + std::string(nameOf(order.body().sort)) + " has no such decoration");
}

std::string decorationOf(const Look& look)
{
    if (look.body.sort == Sort::Ticks || look.body.sort == Sort::Arrows)
        return std::to_string(look.body.marks);
    if (look.body.sort == Sort::Angle)
        return std::to_string(look.body.marks - 1);
    return (plane::areas.has(look.body.sort) || look.body.sort == Sort::Interval) && look.body.hatched ? "1" : "0";
}

/// GeoGebra has long dashes and short ones.
constexpr std::array lineStyles{Dash::Solid, Dash::Dashed, Dash::Dashed, Dash::Dotted, Dash::DashDot};

struct Setting {
    std::string_view command;
    std::string_view arguments; ///< After the first, for messages. A colour may be three numbers.
    void (*apply)(const Order&);
    /// The arguments that would give that look. Empty if none do.
    std::string (*spell)(const Look&);
};

// They are written in this order, so one that changes several things comes before those that change one of them.
constexpr auto settings = std::to_array<Setting>({
    {"SetValue", "number", setValue,
     [](const Look& look) {
         return look.body.slider && isBareNumber(look.body) ? plane::spelled(*look.body.definition) : "";
     }},
    {"SetCoords", "x, y", setCoords,
     [](const Look& look) {
         return hasOwnPlace(look.body) && !look.body.isFreePoint() ? coordinatesOf(look.body.at) : "";
     }},
    {"SetVisibleInView", "1, true or false", [](const Order& order) { order.body().hidden = !order.flag(2); },
     [](const Look& look) { return "1, " + spelledFlag(!look.body.hidden); }},
    {"SetLabelMode", "mode", setLabelMode, labelModeOf},
    {"ShowLabel", "true or false", showLabel,
     [](const Look& look) { return spelledFlag(look.body.caption != Caption::None); }},
    {"SetCaption", "text", [](const Order& order) { order.element().setLabel(labelOfWords(order.text(1))); },
     [](const Look& look) { return spelledText(wordsOfLabel(joinedLabelsOf(look.element))); }},
    {"SetLabelOffset", "x, y", [](const Order& order) { order.body().captionOffset = order.onPage(1); },
     [](const Look& look) {
         return look.body.captionOffset ? coordinatesOf(Point{} + *look.body.captionOffset, 2) : "";
     }},
    {"SetDecimals", "count",
     [](const Order& order) { order.body().decimals = order.whole(1, ConstructionBody::mostDecimals); },
     [](const Look& look) { return std::to_string(look.body.decimals); }},
    {"SetDecoration", "number", setDecoration, decorationOf},
    {"ShowGrid", "true or false",
     [](const Order& order) {
         order.require(order.body().sort == Sort::Axes, "a pair of axes");
         order.body().grid = order.flag(1);
     },
     [](const Look& look) { return look.body.sort == Sort::Axes ? spelledFlag(look.body.grid) : ""; }},
    {"SetColor", "colour", [](const Order& order) { paint(order.element(), order.color()); },
     [](const Look& look) { return spelledText(look.style.stroke.hex()); }},
    {"SetFilling", "opacity", [](const Order& order) { setFilling(order.element(), order.number(1, {0, 1})); },
     [](const Look& look) { return spelledNumber(roundToDecimals(look.style.fill.alpha / 255.0, 2)); }},
    {"SetFillColor", "colour", [](const Order& order) { order.style().fill = order.color(); },
     [](const Look& look) { return spelledText(look.style.fill.hex()); }},
    {"SetTextColor", "colour", [](const Order& order) { order.style().textColor = order.color(); },
     [](const Look& look) { return spelledText(look.style.textColor.hex()); }},
    {"SetBackgroundColor", "colour", [](const Order& order) { order.style().textBackground = order.color(); },
     [](const Look& look) { return spelledText(look.style.textBackground.hex()); }},
    {"SetLineThickness", "half pixels", [](const Order& order) { order.style().width = order.number(1, {0, 2e6}) / 2; },
     [](const Look& look) { return spelledNumber(look.style.width * 2); }},
    {"SetPointSize", "pixels", [](const Order& order) { order.style().width = order.number(1, {1, 1e6}) - 1; },
     [](const Look&) { return std::string(); }}, // A dot grows with its line's thickness, which is written instead.
    {"SetLineStyle", "number",
     [](const Order& order) { order.style().dash = lineStyles[order.whole(1, lineStyles.size() - 1)]; },
     [](const Look& look) {
         return std::to_string(std::ranges::find(lineStyles, look.style.dash) - lineStyles.begin());
     }},
    {"SetFontSize", "pixels",
     [](const Order& order) { order.style().fontSize = order.number(1, rangeOf(&Style::fontSize)); },
     [](const Look& look) { return spelledNumber(look.style.fontSize); }},
    {"SetBold", "true or false", [](const Order& order) { order.style().bold = order.flag(1); },
     [](const Look& look) { return spelledFlag(look.style.bold); }},
    {"SetItalic", "true or false", [](const Order& order) { order.style().italic = order.flag(1); },
     [](const Look& look) { return spelledFlag(look.style.italic); }},
    {"SetFixed", "true or false", [](const Order& order) { order.element().extras.edit().locked = order.flag(1); },
     [](const Look& look) { return spelledFlag(look.element.extras->locked); }},
});

const Setting* settingFor(std::string_view statement)
{
    const std::string_view command = commandAtStartOf(statement);
    const auto* found =
        std::ranges::find_if(settings, [&](const Setting& each) { return equalIgnoringCase(each.command, command); });
    return found == settings.end() ? nullptr : found;
}

} // namespace

bool isSetting(std::string_view statement)
{
    return settingFor(statement) != nullptr;
}

void applySetting(std::string_view statement, Workbench& bench)
{
    const Setting& setting = *settingFor(statement);
    const std::optional<Call> call = callIn(statement.substr(0, statement.find_last_not_of(';') + 1));
    const std::size_t count = call ? call->arguments.size() - 1 : 0;
    if (count != piecesOf(setting.arguments, ",").size() && (setting.arguments != "colour" || count != 3))
        throw plane::Mistake(0, "it is written " + std::string(setting.command) + "(name, " +
                                    std::string(setting.arguments) + ')');
    setting.apply(Order(statement, call->arguments, bench));
}

std::vector<std::string> settingsToMatch(const Element& made, const Element& wanted, Workbench& bench)
{
    std::vector<std::string> statements;
    for (const Setting& setting : settings) {
        const std::string arguments = setting.spell({wanted});
        if (arguments.empty() || arguments == setting.spell({made}))
            continue;
        statements.push_back(std::string(setting.command) + '(' + made.as<ConstructionBody>()->name + ", " + arguments +
                             ')');
        applySetting(statements.back(), bench);
    }
    return statements;
}

Term bareTermOf(double value, Sort sort)
{
    constexpr double mostRadians = 1e300; // More would be infinite in degrees.
    const double degrees = toDegrees(std::clamp(value, -mostRadians, mostRadians));
    return sort == Sort::Angle ? Term::call("°", {Term::of(withoutNoise(degrees))}) : Term::of(value);
}

double withoutNoise(double number)
{
    return roundToDecimals(number, 13 - static_cast<int>(std::log10(std::max(1.0, std::abs(number)))));
}

} // namespace nearside::script
