#include "core/formats/mermaid/class_members.h"

#include "core/base/utf8.h"
#include "core/document/wording.h"
#include "core/formats/mermaid/formulas.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/scanner.h"
#include "core/text/formulas.h"

namespace nearside::mermaid {
namespace {

/// Follows a formula that ends a member, whose last `$` would otherwise make that member static.
constexpr std::string_view afterLastFormula = "#32;";

std::string withAngleBrackets(std::string text)
{
    const std::size_t last = text.rfind('~');
    std::size_t depth = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] != '~')
            continue;
        if (at < last && isWordByte(text[at - 1]) && (isWordByte(text[at + 1]) || text[at + 1] == '?')) {
            text[at] = '<';
            ++depth;
        } else if (depth > 0) {
            text[at] = '>';
            --depth;
        }
    }
    return text;
}

/// Takes the `$` or the `*` that may stand at either end of `text`.
TextFormat takeClassifier(std::string_view& text, bool mayLead)
{
    const bool leads = mayLead && !text.empty() && isOneOf(text.front(), "$*");
    const char sign = leads ? text.front() : text.empty() ? ' ' : text.back();
    if (!isOneOf(sign, "$*"))
        return {};
    text = trimmed(text.substr(leads ? 1 : 0, text.size() - 1));
    return sign == '$' ? TextFormat{.underline = true} : TextFormat{.italic = true};
}

} // namespace

Label readGeneric(std::string_view text, Notes& notes)
{
    return readLabel(withAngleBrackets(std::string(text)), Markup::Breaks, notes);
}

std::string writeGeneric(std::string_view text, const std::string& reserved)
{
    std::string tildes(text);
    std::ranges::replace_if(tildes, [](char c) { return c == '<' || c == '>'; }, '~');
    // Mermaid pairs tildes from the outside in, so it can show only one nest of them.
    const bool isOneNest = text.rfind('<') == std::string_view::npos || text.rfind('<') < text.find('>');
    const bool isGeneric = isOneNest && text.find('~', 1) == std::string_view::npos && !text.starts_with('<') &&
                           text.find("<br") == std::string_view::npos && withAngleBrackets(tildes) == text;
    const std::string written =
        writeLabel(Label::plain(isGeneric ? tildes : text), Markup::Markdown, isGeneric ? reserved : reserved + '~');
    return withAngleBrackets(written).find('~', 1) == std::string::npos
               ? written
               : writeLabel(Label::plain(text), Markup::Markdown, reserved + '~');
}

bool isMethod(std::string_view member)
{
    FormulaShelf formulas;
    return withFormulasShelved(member, Markup::Breaks, formulas).find(')', 1) != std::string::npos;
}

Label readMember(std::string_view written, Notes& notes)
{
    if (written.ends_with(std::string("$$").append(afterLastFormula)))
        written.remove_suffix(afterLastFormula.size());
    FormulaShelf formulas;
    const std::string shelved = withFormulasShelved(written, Markup::Breaks, formulas);
    const std::string_view member = shelved;
    const std::size_t nameEnd = isMethod(member) ? member.rfind(')') + 1 : 0;
    std::string_view rest = trimmed(member.substr(nameEnd));
    const TextFormat format = takeClassifier(rest, nameEnd > 0);
    std::string shown(member.substr(0, nameEnd));
    if (nameEnd > 0 && rest.starts_with(':'))
        rest = trimmed(rest.substr(1));
    if (nameEnd > 0 && !rest.empty() && rest != ";")
        shown += ": ";
    return formulas.restoredIn(Label().append(readGeneric(shown.append(rest), notes).text(), format));
}

std::string writeMember(const Label& row, bool mayBeMethod)
{
    FormulaShelf formulas;
    std::string text;
    for (const TextRun& run : row.runs)
        text += run.format.math ? formulas.put(writeFormula(run.text, modeOfFormulasIn(row), Markup::Markdown, "{}~"))
                                : run.text;
    const std::size_t open = text.find('(', 1);
    const std::size_t close = text.rfind(')');
    const bool isCall = mayBeMethod && close != std::string::npos && open < close;
    std::string written = writeGeneric(text, isCall ? "{}$\n" : "{}$\n)");
    // Mermaid puts in the colon before a method's type itself.
    if (const std::size_t end = written.rfind(')') + 1; isCall) {
        const std::string_view type = trimmed(std::string_view(written).substr(end));
        if (type.starts_with(':'))
            written = written.substr(0, end) + ' ' + std::string(trimmed(type.substr(1)));
    }
    const TextFormat& format = row.runs.front().format;
    written = formulas.restoredIn(Label::plain(written)).text();
    return written.append(format.underline          ? "$"
                          : format.italic == true   ? "*"
                          : written.ends_with("$$") ? afterLastFormula
                                                    : "");
}

TableBody tableOfClass(ClassDraft draft, const Id& name, Notes& notes)
{
    Label title;
    for (const std::string_view annotation : draft.annotations) {
        Label line = Label::plain("«").append(unformatted(readLabel(annotation, Markup::Breaks, notes))).append("»");
        line.editFormats([](TextFormat& format) { format.bold = false; });
        title.append(line).append("\n");
    }
    title.append(draft.title ? *draft.title : Label::plain(name));
    if (!draft.generic.empty())
        title.append("<").append(unformatted(readGeneric(draft.generic, notes))).append(">");

    TableBody table{.preset = TablePreset::Class, .columns = {{.id = "c1"}}};
    const auto addRow = [&](Label label, bool ruled) {
        table.rows.emplace_back(
            TableRow{.id = 'r' + std::to_string(table.rows.size() + 1), .cells = {{std::move(label)}}, .ruled = ruled});
    };
    addRow(std::move(title), false);
    for (Label& attribute : draft.attributes)
        addRow(std::move(attribute), false);
    for (Label& method : draft.methods)
        addRow(std::move(method), !draft.attributes.empty() && table.rows.size() == draft.attributes.size() + 1);
    return table;
}

} // namespace nearside::mermaid
