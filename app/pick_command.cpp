#include "app/command.h"
#include "core/base/error.h"
#include "core/base/json_writer.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/document/document_builder.h"
#include "core/scene/pick.h"

#include <iostream>

namespace nearside {
namespace {

constexpr double farthestQuery = 1e3 * limits::coordinate;

struct PickArguments {
    std::string path;
    std::vector<std::string> where;
    double radius = 8;
    int page = 1;
};

struct Query {
    Point point;
    double radius = 0;
};

void printHits(const Scene& scene, const Query& query)
{
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().key("hits").beginArray();
    for (const Hit& hit : pick(scene, query.point, query.radius))
        writer.beginObject().field("id", scene[hit.slot].id).field("distance", hit.distance).endObject();
    writer.endArray().endObject();
    std::cout << json << '\n';
}

Query parseQuery(const std::vector<std::string>& words, double radius)
{
    if (words.size() != 2 && words.size() != 3)
        throw Error{"expected X Y, or X Y RADIUS"};
    std::array numbers{0.0, 0.0, radius};
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (const std::string fault = numberFrom(i < 2 ? -farthestQuery : 0, farthestQuery)(words[i]); !fault.empty())
            throw Error{fault};
        numbers[i] = *parseNumber(words[i]);
    }
    return {{numbers[0], numbers[1]}, numbers[2]};
}

std::vector<std::string> wordsOf(std::string_view row)
{
    // Beside spaces, tabs or semicolons, a comma within a number may be a decimal comma, and is left to be refused.
    const std::string_view separators = row.find_first_of(" \t;") == std::string_view::npos ? "," : " \t;";
    std::vector<std::string> words;
    while (!row.empty()) {
        std::string_view word = row.substr(0, row.find_first_of(separators));
        row.remove_prefix(std::min(word.size() + 1, row.size()));
        if (word.ends_with(','))
            word.remove_suffix(1);
        if (!word.empty())
            words.emplace_back(word);
    }
    return words;
}

void answerStandardInput(const Scene& scene, double radius)
{
    std::string row;
    for (std::size_t number = 1; std::getline(std::cin, row); ++number) {
        try {
            if (const auto words = wordsOf(trimmed(withoutByteOrderMark(row))); !words.empty())
                printHits(scene, parseQuery(words, radius));
        } catch (const Error& error) {
            throw error.in("standard input: line " + std::to_string(number));
        }
    }
}

std::optional<Query> queryOnCommandLine(const PickArguments& arguments)
{
    if (arguments.where == std::vector<std::string>{"-"})
        return std::nullopt;
    try {
        if (arguments.where.size() != 2)
            throw Error{"give X and Y, or - to read them from standard input"};
        return parseQuery(arguments.where, arguments.radius);
    } catch (const Error& error) {
        throw CLI::ValidationError(error.what());
    }
}

} // namespace

Run declarePick(CLI::App& command)
{
    const auto arguments = std::make_shared<PickArguments>();
    command.add_option("FILE", arguments->path, "A diagram")->required();
    command.add_option("POINT", arguments->where, "X Y, or - to answer each line \"X Y [RADIUS]\" of standard input")
        ->required();
    command.add_option("--radius", arguments->radius, "How far a click reaches")
        ->type_name("R")
        ->check(numberFrom(0, farthestQuery))
        ->capture_default_str();
    command.add_option("--page", arguments->page, "The page, counting from 1")
        ->type_name("N")
        ->transform(countingNumber());
    return [arguments] {
        const std::optional<Query> query = queryOnCommandLine(*arguments);
        const Reading reading = loadWithWarnings(arguments->path);
        const Scene scene(reading.document.pages[pageIndex(reading, arguments->page, arguments->path)]);
        if (query)
            printHits(scene, *query);
        else
            answerStandardInput(scene, arguments->radius);
        return 0;
    };
}

} // namespace nearside
