#include "core/base/utf8.h"
#include "core/tex/literals.h"
#include "core/tex/parser.h"

#include <algorithm>

namespace nearside::tex {

List Parser::formula()
{
    Grid lines = grid(GridKind::Gathered, "c");
    if (!tokens_.peek().isEnd())
        refuseNext();
    if (lines.rows.size() == 1 && !lines.rows.front().isEnded)
        return std::move(lines.rows.front().cells.front());
    const bool looksLikeOption = trimmed(tokens_.latex()).starts_with('[');
    tokens_.enclose(0, looksLikeOption ? "\\begin{gathered}{}" : "\\begin{gathered}", "\\end{gathered}");
    return listOf(atomOf(std::move(lines)));
}

void Parser::add(means::Begin /*begin*/, const Token& command, List& list)
{
    const Token name = tokens_.skipLiteral(command, "{", "}");
    const Environment* environment = environmentNamed(name.text);
    if (!environment)
        name.refuse(name.quoted() + " is not a known environment");
    const std::string latexName =
        '{' + std::string(environment->latexName.empty() ? name.text : environment->latexName) + '}';
    tokens_.write(latexName);
    std::string columns = environment->columns.empty() ? takeColumns(tokens_, name) : std::string(environment->columns);
    keepFromOptions();
    Atom cells = atomOf(grid(environment->kind, std::move(columns)));

    const Token opener{name.text, command.from, name.to};
    const Token end = tokens_.peek();
    close(opener, "\\end");
    if (tokens_.skipLiteral(end, "{", "}") != name.text)
        opener.refuse(opener.quoted() + " is not closed");
    tokens_.write(latexName);

    if (environment->left == 0) {
        list.push_back(std::move(cells));
        return;
    }
    List fenced{atomOf(Delimiter{environment->left}, Role::Open)};
    fenced.push_back(std::move(cells));
    fenced.push_back(atomOf(Delimiter{environment->right}, Role::Close));
    list.push_back(atomOf(Group{std::move(fenced)}, Role::Inner));
}

void Parser::add(means::Substack /*substack*/, const Token& command, List& list)
{
    if (tokens_.peek() != "{")
        command.refuse(command.quoted() + " needs an argument in braces");
    const Token brace = tokens_.take();
    list.push_back(atomOf(grid(GridKind::Substack, "c")));
    close(brace, "}");
}

Grid Parser::grid(GridKind kind, std::string columns)
{
    Grid grid{kind, std::move(columns)};
    do {
        grid.rows.push_back(row(grid));
    } while (grid.rows.back().isEnded);
    // What follows the last \\ is a row only if it holds something.
    if (const Grid::Row& last = grid.rows.back();
        grid.rows.size() > 1 && last.cells.size() == 1 && last.cells.front().empty()) {
        grid.rulesBelow = last.rulesAbove;
        grid.rows.pop_back();
    }
    return grid;
}

Grid::Row Parser::row(const Grid& grid)
{
    Grid::Row row;
    while ((grid.kind == GridKind::Array || grid.kind == GridKind::Matrix) && tokens_.takeIf("\\hline"))
        ++row.rulesAbove;
    const std::size_t mostCells = grid.columns.size() - std::ranges::count(grid.columns, '|');
    row.cells.push_back(list());
    while (tokens_.peek() == "&") {
        if (row.cells.size() == mostCells)
            tokens_.peek().refuse(mostCells == 1 ? "\"&\" is out of place" : "the row has too many columns");
        tokens_.take();
        row.cells.push_back(list());
    }
    if (tokens_.peek() == "\\\\") {
        const Token end = tokens_.take();
        row.isEnded = true;
        if (tokens_.peekInText() == "[")
            row.extraDepth = takeLength(tokens_, end, "[", "]");
        keepFromOptions();
    }
    return row;
}

void Parser::keepFromOptions()
{
    if (tokens_.peek() == "[" || tokens_.peek() == "*")
        tokens_.write("{}");
}

} // namespace nearside::tex
