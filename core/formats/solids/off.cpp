#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/solids/meshes.h"
#include "core/formats/solids/rows.h"

namespace nearside {
namespace {

/// The length of the keyword that `word` is, or that stands in it before a number. 0 if there is none.
std::size_t offKeywordIn(std::string_view word)
{
    // The prefixes announce columns after a vertex's position: texture, colour and normal.
    constexpr auto keywords =
        std::to_array<std::string_view>({"OFF", "COFF", "NOFF", "CNOFF", "STOFF", "STCOFF", "STNOFF", "STCNOFF"});
    const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    return std::ranges::any_of(keywords, [&](auto keyword) { return equalIgnoringCase(letters, keyword); })
               ? letters.size()
               : 0;
}

bool isWholeNumber(std::string_view word)
{
    return word.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

bool isOff(std::string_view text)
{
    Rows rows(text);
    if (!rows.next())
        return false;
    if (offKeywordIn(rows.words()[0]) > 0)
        return true;
    // The keyword is optional. Then the counts come first, and after that many vertices a row too long for a point.
    if (rows.words().size() < 2 || rows.words().size() > 3 || !std::ranges::all_of(rows.words(), isWholeNumber) ||
        rows.words()[1] == "0")
        return false;
    const double vertices = parseNumber(rows.words()[0]).value_or(0);
    for (std::size_t row = 0; static_cast<double>(row) <= vertices; ++row)
        if (!rows.next())
            return false;
    return vertices >= 3 && rows.words().size() >= 4 &&
           std::ranges::all_of(std::span(rows.words()).first(4), isWholeNumber) &&
           parseNumber(rows.words()[0]) < static_cast<double>(rows.words().size());
}

PointSet readOff(std::string_view text)
{
    Rows rows(text);
    const auto advance = [&](const std::string& wanted) {
        if (!rows.next())
            rows.fail("the file ends before " + wanted);
    };
    advance("its keyword");
    std::vector<std::string_view> counts = rows.words();
    counts[0].remove_prefix(offKeywordIn(counts[0]));
    std::erase(counts, std::string_view{});
    if (counts.empty()) {
        advance("the numbers of vertices and faces");
        counts = rows.words();
    }
    if (counts.size() < 2)
        rows.fail("expected the numbers of vertices and faces, but found " + inQuotes(rows.text()));
    const int vertices = rows.integer(counts[0], 0, mostHullPoints, "a number of vertices");
    const int faces = rows.integer(counts[1], 0, 2 * mostHullPoints, "a number of faces");

    PointSet mesh;
    for (const std::string wanted = "the last of its " + std::to_string(vertices) + " vertices";
         std::ssize(mesh.points) < vertices;) {
        advance(wanted);
        mesh.points.push_back(rows.point(0));
    }
    for (const std::string wanted = "the last of its " + std::to_string(faces) + " faces";
         std::ssize(mesh.faces) < faces;) {
        advance(wanted);
        const auto& words = rows.words();
        const int corners = rows.integer(words[0], 1, mostHullPoints, "a number of corners");
        if (corners >= std::ssize(words))
            rows.fail("this face lists fewer than its " + std::to_string(corners) + " corners");
        Loop& face = mesh.faces.emplace_back();
        for (int corner = 1; corner <= corners; ++corner)
            face.push_back(rows.integer(words[corner], 0, vertices - 1, "a vertex number"));
    }
    while (rows.next())
        mesh.notes.add("Rows after the last face, left out", rows.text());
    // The format also draws single points and lines as faces.
    std::erase_if(mesh.faces, [](const Loop& face) { return face.size() < 3; });
    return mesh;
}

} // namespace nearside
