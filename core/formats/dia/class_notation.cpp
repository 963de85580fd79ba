#include "core/formats/dia/appearance.h"
#include "core/formats/dia/notation.h"
#include "core/formats/foreign/seen_table.h"

namespace nearside::dia {
namespace {

/// "name: type = value". Dia sizes its boxes for parameters that have no space after the colon.
std::string declarationOf(const Properties& item, std::string_view colon = ": ")
{
    return item["name"].string() + prefixed(colon, item["type"].string()) + prefixed(" = ", item["value"].string());
}

std::string signatureOf(const Properties& operation)
{
    std::string parameters;
    for (const Properties& parameter : operation.list("parameters"))
        parameters += (parameters.empty() ? "" : ",") + declarationOf(parameter, ":");
    return operation["name"].string() + '(' + parameters + ')' + prefixed(": ", operation["type"].string()) +
           (operation["query"].flag() ? " const" : "");
}

/// Builds a class or an entity in the box of a shape, with its rows as high as Dia's.
class TitledTable {
public:
    TitledTable(const Element& shape, TablePreset preset, bool showsComments, Notes& notes)
        : seen_{shape.frame()->box(), *shape.style, preset}, line_(seen_.style.fontSize * seen_.style.lineSpacing),
          showsComments_(showsComments), notes_(notes)
    {
        seen_.widths = preset == TablePreset::Class ? std::vector{seen_.box.width()} : std::vector<double>(3);
        seen_.style.align = Align::Left;
        seen_.style.lineSpacing = 1.05; // Dia's rows are one line high, and ours need padding too.
        seen_.style.padding = 3;
    }

    [[nodiscard]] Style& style() { return seen_.style; }

    /// `name` has a line of the height `nameHeight`, and below it any others of the usual one.
    void addTitle(const Label& name, const Properties& object, const Property& font, double nameHeight)
    {
        Style title = seen_.style;
        title.font.clear();
        setFont(title, font, nameHeight);
        title.bold = true;
        title.align = Align::Center;
        Label label;
        label.append(stereotypeLine(object),
                     {.bold = false, .fontSize = seen_.style.fontSize, .font = seen_.style.font});
        const double height = nameHeight + (label.empty() ? 0 : line_) + fromCentimetres(0.4);
        label.append(name);
        seen_.addWideRow({}, height, {withComment(std::move(label), object), title});
    }

    /// An empty compartment leaves a gap below the row before it.
    void addCompartment(std::vector<std::vector<SeenCell>> members)
    {
        const std::size_t first = seen_.rows.size();
        for (std::vector<SeenCell>& cells : members)
            seen_.rows.push_back(
                {.height = line_, .ruled = seen_.rows.size() == first && first > 1, .cells = std::move(cells)});
        seen_.rows.back().height += fromCentimetres(members.empty() ? 0.4 : 0.1);
        if (!members.empty())
            seen_.rows[first].height += fromCentimetres(0.1);
    }

    [[nodiscard]] Label withComment(Label label, const Properties& owner) const
    {
        const std::string comment = owner["comment"].string();
        if (showsComments_)
            label.append(prefixed("\n", comment),
                         {.bold = false, .italic = true, .fontSize = seen_.style.fontSize * 0.85, .font = ""});
        else if (!comment.empty())
            notes_.add("Hidden comments and members left out", comment);
        return label;
    }

    /// Where Dia's box is lower than its rows come to here, they share the lack.
    [[nodiscard]] Element finish()
    {
        double total = 0;
        for (const SeenRow& row : seen_.rows)
            total += row.height;
        for (SeenRow& row : seen_.rows)
            row.height *= total > seen_.box.height() ? seen_.box.height() / total : 1;
        return tableLike(seen_).element;
    }

private:
    SeenTable seen_;
    double line_;
    bool showsComments_;
    Notes& notes_;
};

} // namespace

void describeClass(Element& shape, const Properties& object, Notes& notes)
{
    TitledTable table(shape, TablePreset::Class, object["visible_comments"].flag(), notes);
    if (!object["normal_font"])
        table.style().font = "monospace";
    std::string parameters;
    for (const Properties& parameter : object["template"].flag() ? object.list("templates") : std::vector<Properties>{})
        parameters += (parameters.empty() ? "<" : ", ") + declarationOf(parameter);
    const auto italicIfAbstract = [](const Properties& owner) {
        return owner["abstract"].flag() ? std::optional(true) : std::nullopt;
    };
    table.addTitle(Label().append(object["name"].string() + parameters + (parameters.empty() ? "" : ">"),
                                  {.italic = italicIfAbstract(object)}),
                   object, object["classname_font"], object["classname_font_height"].length(1));
    for (const std::string compartment : {"attributes", "operations"}) {
        const bool visible = object["visible_" + compartment].flag(true);
        std::vector<std::vector<SeenCell>> members;
        for (const Properties& member : object.list(compartment)) {
            if (!visible || object["suppress_" + compartment].flag()) {
                notes.add("Hidden comments and members left out", member["name"].string());
                continue;
            }
            Label label;
            label.append(visibilitySign(member["visibility"]) +
                             (compartment == "operations" ? signatureOf(member) : declarationOf(member)),
                         {.italic = italicIfAbstract(member), .underline = member["class_scope"].flag()});
            members.push_back({{table.withComment(std::move(label), member)}});
        }
        if (visible)
            table.addCompartment(std::move(members));
    }
    shape = table.finish();
}

void describeTable(Element& shape, const Properties& object, Notes& notes)
{
    TitledTable table(shape, TablePreset::Entity, object["visible_comment"].flag(), notes);
    table.addTitle(Label::plain(object["name"].string()), object, object["name_font"],
                   object["name_font_height"].length(0.7));
    std::vector<std::vector<SeenCell>> fields;
    for (const Properties& field : object.list("attributes"))
        fields.push_back({{table.withComment(Label::plain(field["name"].string()), field)},
                          {Label::plain(field["type"].string())},
                          {Label::plain(field["primary_key"].flag() ? "PK"
                                        : field["unique"].flag()    ? "UK"
                                                                    : "")}});
    table.addCompartment(std::move(fields));
    shape = table.finish();
}

} // namespace nearside::dia
