#include "core/formats/dot/html_label.h"

#include "core/base/limits.h"
#include "core/document/document_builder.h"
#include "core/formats/dot/colors.h"
#include "core/formats/dot/fonts.h"
#include "core/formats/drawio/cell_style.h"

#include <QByteArray>

namespace nearside::dot {
namespace {

using drawio::HtmlTag;

constexpr std::string_view htmlSpaces = " \t\n";

/// The label itself, or a cell, while what it holds is being read.
struct OpenCell {
    Box box;
    std::optional<Align> lineAlign; ///< Of the lines whose breaks name none.
    LabelBuilder text;
    std::string spaces; ///< They count only if a word follows them on their line.
    TextFormat formatOfSpaces;
};

struct OpenTable {
    HtmlTag tag;
    Grid grid;
    std::optional<OpenCell> cell;
    std::size_t rowCount = 0;
    std::size_t column = 0;
    std::vector<std::size_t> takenUntil; ///< For each column, the first row that no cell reaches down to.
    bool ruleWaits = false;
};

std::size_t spanIn(const HtmlTag& tag, std::string_view key)
{
    return static_cast<std::size_t>(std::clamp(drawio::leadingNumber(tag[key], 1), 1.0, 1.0 * limits::tableColumns));
}

class HtmlLabelReader {
public:
    HtmlLabelReader(std::string_view html, const LabelSetting& setting) : rest_(html), setting_(setting) {}

    HtmlLabel read() &&
    {
        while (!rest_.empty()) {
            addText(drawio::takeWord(rest_, "<"));
            if (!rest_.empty())
                takeMarkup();
        }
        while (!tables_.empty())
            closeTable();
        result_.box = finished(std::move(whole_));
        return std::move(result_);
    }

private:
    struct OpenFormat {
        std::string tag;
        TextFormat format;
    };

    [[nodiscard]] Notes& notes() const { return setting_.context.notes; }
    [[nodiscard]] std::optional<Color> colorIn(const HtmlTag& tag, std::string_view key) const
    {
        return colorOf(tag[key], setting_.attributes["colorscheme"], notes());
    }

    /// Null between the cells of a table.
    OpenCell* openCell()
    {
        if (tables_.empty())
            return &whole_;
        return tables_.back().cell ? &*tables_.back().cell : nullptr;
    }

    void takeMarkup()
    {
        if (rest_.starts_with("<!--")) {
            rest_.remove_prefix(std::min(rest_.find("-->"), rest_.size()));
            drawio::takeUntil(rest_, '>');
            return;
        }
        const std::string_view start = rest_;
        const bool closes = rest_.starts_with("</");
        rest_.remove_prefix(closes ? 2 : 1);
        const HtmlTag tag = drawio::takeTag(rest_);
        if (!closes)
            open(tag);
        if (closes || start.substr(0, start.size() - rest_.size()).ends_with("/>"))
            close(tag);
    }

    void open(const HtmlTag& tag)
    {
        Attributes undrawn;
        for (const std::string_view key : {"href", "tooltip"})
            undrawn.set(key, {tag[key]});
        undrawn.set("image", {tag["src"]});
        undrawn.noteUndrawn(notes());

        if (tag.isOneOf(" font b i u s o sub sup "))
            openFormat(tag);
        else if (tag.name == "br")
            breakLine(tag);
        else if (tag.name == "table")
            openTable(tag);
        else if (tag.isOneOf(" tr td hr ") && !tables_.empty())
            openPartOfTable(tag);
        else if (!tag.isOneOf(" img vr html "))
            notes().add("Tags that Graphviz does not know, passed over", tag.name);
    }

    void close(const HtmlTag& tag)
    {
        if (formats_.size() > 1 && formats_.back().tag == tag.name)
            formats_.pop_back();
        else if (tag.name == "table" && !tables_.empty())
            closeTable();
        else if (tag.name == "td" && !tables_.empty())
            closeCell();
    }

    void openFormat(const HtmlTag& tag)
    {
        checkCount(formats_.size(), limits::nesting, "levels of tags in a label");
        TextFormat format = formats_.back().format;
        if (tag.isOneOf(" b i "))
            (tag.name == "b" ? format.bold : format.italic) = true;
        if (tag.isOneOf(" sub sup "))
            format.script = tag.name == "sub" ? Script::Sub : Script::Super;
        format.underline |= tag.name == "u";
        format.strikeOut |= tag.name == "s";
        if (tag.name == "o")
            notes().add("Lines over text, left out");
        if (const auto color = colorIn(tag, "color"))
            format.color = color;
        if (const double size = drawio::leadingNumber(tag["point-size"], 0); size > 0)
            format.fontSize = std::clamp(size, 1.0, rangeOf(&Style::fontSize).most);
        readFontName(tag["face"], format);
        formats_.push_back({tag.name, std::move(format)});
    }

    void addText(std::string_view text)
    {
        OpenCell* cell = openCell();
        while (cell && !text.empty()) {
            const std::string_view spaces = text.substr(0, text.find_first_not_of(htmlSpaces));
            if (cell->spaces.empty())
                cell->formatOfSpaces = formats_.back().format;
            cell->spaces += spaces;
            text.remove_prefix(spaces.size());
            if (!text.empty())
                addWord(*cell, drawio::takeWord(text, htmlSpaces));
        }
    }

    /// The indentation of the file's lines is not part of the label.
    void addWord(OpenCell& cell, std::string_view word)
    {
        const bool isIndentation = cell.spaces.find('\n') != std::string::npos;
        if (!cell.text.isAtStart() && !(isIndentation && cell.text.lineIsEmpty()))
            cell.text.add(std::string(isIndentation ? 1 : cell.spaces.size(), ' '), cell.formatOfSpaces);
        cell.spaces.clear();
        const std::string text = setting_.withNames(drawio::withEntitiesResolved(word));
        cell.text.add(QByteArray::fromStdString(text).replace(R"(\\)", R"(\)").toStdString(), formats_.back().format);
    }

    void breakLine(const HtmlTag& tag)
    {
        if (OpenCell* cell = openCell()) {
            const auto align = valueNamed<Align>(tag["align"]);
            cell->text.endLine(align ? align : cell->lineAlign);
            cell->spaces.clear();
        }
    }

    void openTable(const HtmlTag& tag)
    {
        checkCount(tables_.size() + 1, limits::nesting, "levels of tables in a label");
        result_.hasBorders |= tag["border"] != "0" || drawio::leadingNumber(tag["cellborder"], 0) > 0;
        tables_.push_back({.tag = tag, .grid = {.port = std::string(tag["port"])}});
    }

    void openPartOfTable(const HtmlTag& tag)
    {
        closeCell();
        OpenTable& table = tables_.back();
        table.ruleWaits |= tag.name == "hr";
        if (tag.name == "tr" || (tag.name == "td" && table.rowCount == 0)) {
            ++table.rowCount;
            table.column = 0;
        }
        if (tag.name == "td")
            table.cell = cellOf(tag, table);
    }

    OpenCell cellOf(const HtmlTag& tag, OpenTable& table)
    {
        std::vector<std::size_t>& takenUntil = table.takenUntil;
        const std::size_t row = table.rowCount - 1;
        while (table.column < takenUntil.size() && takenUntil[table.column] > row)
            ++table.column;
        const CellRange range{{row, table.column},
                              {row + spanIn(tag, "rowspan") - 1, table.column + spanIn(tag, "colspan") - 1}};
        setting_.context.spend(range.rowCount() + range.columnCount());
        table.column = range.last.column + 1;
        takenUntil.resize(std::max(takenUntil.size(), table.column));
        std::fill_n(&takenUntil[range.first.column], range.columnCount(), range.last.row + 1);

        result_.hasBorders |= drawio::leadingNumber(tag["border"], 0) > 0;
        OpenCell cell{
            .box = {.range = range, .port = std::string(tag["port"]), .ruled = std::exchange(table.ruleWaits, false)},
            .lineAlign = valueNamed<Align>(tag["balign"])};
        const CellStyle style{.fill = colorIn(tag, "bgcolor"),
                              .align = valueNamed<Align>(tag["align"]),
                              .verticalAlign = valueNamed<VerticalAlign>(tag["valign"])};
        if (style != CellStyle{})
            cell.box.cell.style = style;
        return cell;
    }

    Box finished(OpenCell cell)
    {
        Label label = std::move(cell.text).finish(cell.lineAlign);
        if (!cell.box.inner)
            cell.box.cell.label = std::move(label);
        else if (!trimmed(label.text()).empty())
            notes().add("Text beside a table in a label, left out", label.text());
        return std::move(cell.box);
    }

    void closeCell()
    {
        if (std::optional<OpenCell> cell = std::exchange(tables_.back().cell, {}))
            tables_.back().grid.add(finished(std::move(*cell)));
    }

    void closeTable()
    {
        closeCell();
        OpenTable table = std::move(tables_.back());
        tables_.pop_back();
        OpenCell* holder = openCell();
        if (!holder || holder->box.inner)
            return notes().add("Tables that have no cell of their own, left out");
        holder->box.inner = std::make_unique<Grid>(std::move(table.grid));
        if (const auto fill = colorIn(table.tag, "bgcolor"))
            holder->box.cell.style.edit().fill = fill;
        if (tables_.empty())
            result_.table = std::move(table.tag);
    }

    std::string_view rest_;
    const LabelSetting& setting_;
    HtmlLabel result_;
    OpenCell whole_;
    std::vector<OpenTable> tables_;
    std::vector<OpenFormat> formats_ = std::vector<OpenFormat>(1);
};

} // namespace

HtmlLabel readHtmlLabel(std::string_view html, const LabelSetting& setting)
{
    return HtmlLabelReader(html, setting).read();
}

} // namespace nearside::dot
