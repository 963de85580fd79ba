#include "core/formats/dot/spelling.h"

#include "core/base/number.h"
#include "core/figure/table_layout.h"
#include "core/formats/dot/fonts.h"
#include "core/formats/dot/tokens.h"
#include "core/text/text_layout.h"

#include <map>

namespace nearside::dot {
namespace {

/// Graphviz refuses a stretch of 16 KB that has no quote, tag or line break in it.
constexpr std::size_t longestStretch = 8000;

/// Calls `use` for each character that Graphviz and XML allow in text.
void forEachCharacter(std::string_view text, const auto& use)
{
    while (!text.empty()) {
        const std::string_view character = firstCharacters(text, 1);
        text.remove_prefix(character.size());
        const bool isControl = static_cast<unsigned char>(character.front()) < ' ' && character != "\t";
        if (!isControl && character != "\xef\xbf\xbe" && character != "\xef\xbf\xbf")
            use(character, text);
    }
}

std::string escapedLine(std::string_view line)
{
    std::string escaped;
    forEachCharacter(line, [&](std::string_view character, std::string_view rest) {
        const bool mayStartEntity = character == "&" && (rest.starts_with('#') || !wordAtStartOf(rest).empty());
        escaped += character == "\\" ? R"(\\)" : mayStartEntity ? "&amp;" : character;
    });
    return escaped;
}

std::string escapedHtml(std::string_view text)
{
    // Graphviz stumbles over a "]" before a tag.
    static const std::map<std::string_view, std::string_view> escapes{{"&", "&amp;"}, {"]", "&#93;"},   {"<", "&lt;"},
                                                                      {">", "&gt;"},  {"\"", "&quot;"}, {"\\", R"(\\)"},
                                                                      {"\t", "&#9;"}};
    std::string escaped;
    std::size_t count = 0;
    forEachCharacter(text, [&](std::string_view character, std::string_view /*rest*/) {
        const auto escape = escapes.find(character);
        escaped += escape == escapes.end() ? character : escape->second;
        if (constexpr std::size_t longestEscape = 6; ++count % (longestStretch / longestEscape) == 0)
            escaped += "<!---->";
    });
    return escaped;
}

std::string attributeOfTag(std::string_view name, std::string_view value)
{
    return ' ' + std::string(name) + "=\"" + escapedHtml(firstCharacters(value, 100)) + '"';
}

/// The tags that give a run its look, from the outermost in. `said` is what attributes say of the whole label.
std::vector<std::string> tagsOf(const TextFormat& format, const Style& style, const Style& said)
{
    std::string font;
    if (const Color color = format.color.value_or(style.textColor); color != said.textColor)
        font += attributeOfTag("color", spelledColor(color));
    if (const double size = format.fontSize.value_or(style.fontSize); size != said.fontSize)
        font += attributeOfTag("point-size", formatNumber(std::max(roundToDecimals(size, 2), 1.0)));
    if (const std::string family = format.font.value_or(style.font); family != said.font)
        font += attributeOfTag("face", fontNameFor(family));
    std::vector<std::string> tags;
    for (const auto& [applies, tag] : {std::pair(!font.empty(), "font" + font),
                                       {format.bold.value_or(style.bold) && !said.bold, "b"},
                                       {format.italic.value_or(style.italic) && !said.italic, "i"},
                                       {format.underline, "u"},
                                       {format.strikeOut, "s"},
                                       {format.script == Script::Sub, "sub"},
                                       {format.script == Script::Super, "sup"}})
        if (applies)
            tags.push_back(tag);
    return tags;
}

/// A single line has nothing to be aligned with, unless it asks for that itself.
Align alignOfLine(const Label& line, const Style& style, std::size_t lineCount)
{
    const Align usual = lineCount > 1 ? style.align : Align::Center;
    return line.empty() ? usual : line.runs.front().format.align.value_or(usual);
}

/// Graphviz has no formulas, so they show as their sources between dollar signs.
std::vector<Label> plainLinesOf(const Label& label)
{
    Label plain;
    for (TextRun run : label.runs) {
        if (std::exchange(run.format.math, false)) {
            std::ranges::replace(run.text, '\n', ' ');
            run.text = '$' + run.text + '$';
        }
        plain.append(run.text, run.format);
    }
    return plain.empty() ? std::vector<Label>{} : paragraphsOf(plain);
}

std::string htmlOfLine(const Label& line, const Style& style, const Style& said)
{
    std::string html;
    for (const TextRun& run : line.runs) {
        std::string text = escapedHtml(run.text);
        // Spaces at the ends of a line would be taken for the file's own layout.
        if (&run == &line.runs.front() && text.starts_with(' '))
            text.replace(0, 1, "&#32;");
        if (&run == &line.runs.back() && text.ends_with(' '))
            text.replace(text.size() - 1, 1, "&#32;");
        // Graphviz drops tabs, and then refuses tags with nothing between them.
        const bool isBlank = text.empty() || run.text.find_first_not_of('\t') == std::string::npos;
        const std::vector<std::string> tags = isBlank ? std::vector<std::string>{} : tagsOf(run.format, style, said);
        for (const std::string& tag : tags | std::views::reverse)
            text = '<' + tag + '>' + text + "</" + tag.substr(0, tag.find(' ')) + '>';
        html += text;
    }
    return html;
}

std::string htmlOfLabel(const Label& label, const Style& style, const Style& said)
{
    const std::vector<Label> lines = plainLinesOf(label);
    std::string html;
    for (const Label& line : lines) {
        html += htmlOfLine(line, style, said);
        if (const Align align = alignOfLine(line, style, lines.size()); align != Align::Center)
            html += "<br" + attributeOfTag("align", nameOf(align)) + "/>";
        else if (&line != &lines.back() || line.empty())
            html += "<br/>";
    }
    return html;
}

/// `rowsSpanned` leaves out the rows that are not written.
std::string htmlOfCell(const Element& table, CellIndex at, std::size_t rowsSpanned, bool isPort)
{
    const TableBody& body = *table.as<TableBody>();
    const TableCell& cell = body.cell(at);
    const Style style = styleOfCell(body, *table.style, at);
    std::string html = "<td";
    if (isPort)
        html += attributeOfTag("port", portNameOf(at));
    if (cell.columnSpan > 1)
        html += attributeOfTag("colspan", std::to_string(cell.columnSpan));
    if (rowsSpanned > 1)
        html += attributeOfTag("rowspan", std::to_string(rowsSpanned));
    if (style.fill != table.style->fill)
        html += attributeOfTag("bgcolor", spelledColor(style.fill));
    if (style.align != Align::Center)
        html += attributeOfTag("align", nameOf(style.align));
    if (style.verticalAlign != VerticalAlign::Middle)
        html += attributeOfTag("valign", nameOf(style.verticalAlign));
    return html + '>' + htmlOfLabel(cell.label, style, *table.style) + "</td>";
}

/// For each row, the columns of the cells that no merged cell covers.
std::vector<std::vector<std::size_t>> shownColumnsOf(const TableBody& table)
{
    std::vector<std::vector<std::size_t>> shown(table.rows.size());
    std::vector<std::size_t> takenUntil(table.columns.size());
    for (CellIndex at; at.row < table.rows.size(); ++at.row) {
        for (at.column = 0; at.column < table.columns.size(); ++at.column) {
            if (takenUntil[at.column] > at.row)
                continue;
            shown[at.row].push_back(at.column);
            std::fill_n(&takenUntil[at.column], table.cell(at).columnSpan, at.row + table.cell(at).rowSpan);
        }
    }
    return shown;
}

} // namespace

std::string spelledValue(std::string_view text)
{
    if (text.size() < longestStretch && isBareName(text))
        return std::string(text);
    std::string quoted = "\"";
    bool isEscaped = false;
    for (std::size_t stretch = 0; const char byte : text) {
        if (++stretch > longestStretch && !isEscaped && startsCharacter(byte)) {
            quoted += R"(" + ")";
            stretch = 0;
        }
        quoted.append(byte == '"' ? "\\" : "").push_back(byte);
        isEscaped = byte == '\\' && !isEscaped;
    }
    return quoted + '"';
}

std::string withOnlySpellable(std::string_view text)
{
    std::string result(text);
    std::ranges::replace_if(result, [](unsigned char byte) { return byte < ' '; }, '_');
    for (std::size_t at = 0; (at = result.find('\\', at)) != std::string::npos; at += 2)
        if (at + 1 == result.size() || result[at + 1] == '"')
            result[at] = '_';
    return result;
}

std::string spelledLabel(const Label& label, const Style& style)
{
    const auto needsTags = [&](const TextRun& run) { return !tagsOf(run.format, style, style).empty(); };
    if (std::ranges::any_of(label.runs, needsTags))
        if (const std::string html = htmlOfLabel(label, style, style); html.find("</") != std::string::npos)
            return '<' + html + '>';
    const std::vector<Label> lines = plainLinesOf(label);
    std::string text;
    for (const Label& line : lines) {
        text += escapedLine(line.text());
        if (const Align align = alignOfLine(line, style, lines.size()); align != Align::Center)
            text += align == Align::Left ? "\\l" : "\\r";
        else if (&line != &lines.back() || line.empty())
            text += "\\n";
    }
    return spelledValue(text);
}

std::string spelledTable(const Element& table, const std::unordered_set<std::size_t>& ports, const std::string& indent)
{
    const TableBody& body = *table.as<TableBody>();
    const bool isClass = body.preset == TablePreset::Class;
    const bool hasBorder = table.style->stroke.visible();
    const auto shown = shownColumnsOf(body);
    std::vector<std::size_t> rowsBefore{0}; // Graphviz refuses a row with no cell of its own, so those are left out.
    for (const std::vector<std::size_t>& columns : shown)
        rowsBefore.push_back(rowsBefore.back() + (columns.empty() ? 0 : 1));
    const std::vector<std::size_t> compartments = isClass ? compartmentStartsOf(body) : std::vector<std::size_t>{};

    std::string html = "<<table" + attributeOfTag("border", hasBorder && isClass ? "1" : "0") +
                       attributeOfTag("cellborder", hasBorder && !isClass ? "1" : "0") +
                       " cellspacing=\"0\" cellpadding=\"4\">\n";
    for (std::size_t row = 0; row < shown.size(); ++row) {
        if (shown[row].empty())
            continue;
        const bool isRuled = row > 0 && (body.rows[row]->ruled || (isClass && row == 1) ||
                                         std::ranges::binary_search(compartments, row));
        html += indent + (isRuled ? "  <hr/><tr>" : "  <tr>");
        for (const std::size_t column : shown[row]) {
            const CellIndex at{row, column};
            html += htmlOfCell(table, at, rowsBefore[row + body.cell(at).rowSpan] - rowsBefore[row],
                               ports.contains(body.partOf(at)));
        }
        html += "</tr>\n";
    }
    return html + indent + "</table>>";
}

std::string portNameOf(CellIndex cell)
{
    return 'r' + std::to_string(cell.row + 1) + (cell.column == 0 ? "" : 'c' + std::to_string(cell.column + 1));
}

std::string spelledColor(Color color)
{
    return color.visible() ? color.hex() : "transparent";
}

} // namespace nearside::dot
