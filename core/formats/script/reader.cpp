#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/document/definition_rings.h"
#include "core/document/references.h"
#include "core/formats/script/script.h"
#include "core/formats/script/settings.h"
#include "core/formats/script/source.h"

#include <queue>

#include <set>

namespace nearside {
namespace {

struct ScriptLine {
    std::string_view text;
    std::string name;
    Id axes; ///< Those that its line counts in.
    bool isDone = false;
    std::vector<std::size_t> awaited; ///< The later lines that it uses.
    std::size_t stillAwaited = 0;
    std::vector<std::size_t> waiting; ///< For this one.
};

/// Carries out the statements in the order of their lines, but one that uses a later name waits for it. A setting
/// that does waits until the end.
class ScriptReader {
public:
    explicit ScriptReader(std::string_view bytes) : text_(script::plainTextOf(bytes, builder_.notes())) {}

    Reading read()
    {
        for (const std::string_view statement : script::statementsIn(text_))
            list(statement);
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            lines_[index].axes = bench_.axes();
            runWithFollowers(index);
            reportProgress(static_cast<double>(index) / static_cast<double>(lines_.size()));
        }
        if (const auto stuck = std::ranges::find(lines_, false, &ScriptLine::isDone); stuck != lines_.end())
            failWithRing(stuck - lines_.begin());
        for (const std::string_view setting : settings_)
            attempt(setting, [&] { script::applySetting(setting, bench_); });
        handOver();
        return builder_.finish();
    }

private:
    [[nodiscard]] std::ptrdiff_t offsetOf(std::string_view statement) const { return statement.data() - text_.data(); }

    [[noreturn]] void fail(std::string_view statement, std::size_t offset, std::string_view cause) const
    {
        throw Error::atOffset(text_, offsetOf(statement) + std::min(offset, statement.size()), cause);
    }

    void attempt(std::string_view statement, const auto& action) const
    {
        stopIfCancelled();
        try {
            action();
        } catch (const plane::Mistake& mistake) {
            fail(statement, mistake.offset, mistake.what());
        }
    }

    void list(std::string_view statement)
    {
        if (statement.starts_with("<<<<<<<"))
            fail(statement, 0, "the file holds git's conflict markers; resolve the merge first");
        if (statement.size() > script::longestLine)
            fail(statement, 0, "the line is longer than " + std::to_string(script::longestLine) + " bytes");
        std::string name = plane::nameGivenBy(statement);
        if (!name.empty()) {
            if (const auto [entry, isNew] = byName_.emplace(name, lines_.size()); !isNew) {
                const auto first =
                    std::count(text_.begin(), text_.begin() + offsetOf(lines_[entry->second].text), '\n') + 1;
                fail(statement, 0, inQuotes(name) + " is already defined in line " + std::to_string(first));
            }
            bench_.reserve(name);
        }
        lines_.push_back({statement, std::move(name)});
    }

    /// Runs the line if it can be, and then all that have waited for no other.
    void runWithFollowers(std::size_t first)
    {
        std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> ready;
        for (ready.push(first); !ready.empty();) {
            const std::size_t index = ready.top();
            ready.pop();
            ScriptLine& line = lines_[index];
            attempt(line.text, [&] { runOrWait(index, index == first); });
            if (line.isDone)
                for (const std::size_t follower : std::exchange(line.waiting, {}))
                    if (--lines_[follower].stillAwaited == 0)
                        ready.push(follower);
        }
    }

    void runOrWait(std::size_t index, bool isInItsTurn)
    {
        ScriptLine& line = lines_[index];
        if (line.name.empty() && script::isSetting(line.text)) {
            applyOrPutOff(line.text);
            line.isDone = true;
            return;
        }
        line.awaited = undoneInputsOf(line.text);
        line.stillAwaited = line.awaited.size();
        for (const std::size_t input : line.awaited)
            lines_[input].waiting.push_back(index);
        if (line.stillAwaited > 0)
            return;
        const Id latestAxes = bench_.axes();
        bench_.setAxes(line.axes);
        const std::vector<Element*> made = bench_.run(line.text);
        for (const Element* further : std::span(made).subspan(1))
            extras_.insert(further->id);
        if (!isInItsTurn && bench_.axes() != line.axes)
            throw plane::Mistake(0, "axes must come after all that they use, since the later lines count in them");
        if (!isInItsTurn)
            bench_.setAxes(latestAxes);
        line.isDone = true;
    }

    void applyOrPutOff(std::string_view setting)
    {
        try {
            script::applySetting(setting, bench_);
        } catch (const plane::Mistake&) {
            settings_.push_back(setting);
        }
    }

    /// The parser must know each name's sort, so one that is not made yet passes for a number.
    std::vector<std::size_t> undoneInputsOf(std::string_view statement)
    {
        std::vector<std::string> names;
        const plane::Scope made = bench_.scope();
        const plane::Scope all{[&](const std::string& name) {
            if (!isUndone(name))
                return made.sortOf(name);
            names.push_back(name);
            return std::optional(plane::Sort::Number);
        }};
        try {
            names = plane::parseStatement(statement, all).inputs;
        } catch (const plane::Mistake&) {
            // The guess may be to blame. If not, `run` says what is.
            std::erase(names, plane::nameGivenBy(statement));
        }
        std::vector<std::size_t> inputs;
        for (const std::string& name : names)
            if (isUndone(name))
                inputs.push_back(byName_.at(name));
        return inputs;
    }

    [[nodiscard]] bool isUndone(const std::string& name) const
    {
        const auto found = byName_.find(name);
        return found != byName_.end() && !lines_[found->second].isDone;
    }

    /// Each line that is left waits for another that is, so following them leads into a ring.
    [[noreturn]] void failWithRing(std::size_t index) const
    {
        std::vector<std::size_t> trail;
        for (std::vector<bool> isSeen(lines_.size()); !isSeen[index];) {
            isSeen[index] = true;
            trail.push_back(index);
            index =
                *std::ranges::find_if(lines_[index].awaited, [&](std::size_t input) { return !lines_[input].isDone; });
        }
        std::vector<std::string> names;
        for (auto member = std::ranges::find(trail, index); member != trail.end(); ++member)
            names.push_back(lines_[*member].name);
        fail(lines_[index].text, 0, describeRing(names));
    }

    /// Axes lie behind all else. A regular polygon's corner gives way to a line that names it, unless it is built on.
    void handOver()
    {
        const auto cornerOf = [](const Element& element) {
            const ConstructionBody& body = *element.as<ConstructionBody>();
            const bool isCorner = body.definition && body.definition->calls("Vertex") && body.inputs.size() == 1;
            return isCorner ? std::pair(body.inputs[0]->element, body.definition->arguments.back().number)
                            : std::pair<Id, double>{};
        };
        std::set<std::pair<Id, double>> namedCorners;
        for (const Element& element : bench_.made()) {
            if (const auto corner = cornerOf(element); !corner.first.empty() && byName_.contains(element.id))
                namedCorners.insert(corner);
            forEachReference(element, [&](const Glue& glue, std::size_t) { extras_.erase(glue.element); });
        }
        std::ranges::stable_partition(bench_.made(), [](const Element& element) {
            return element.as<ConstructionBody>()->sort == plane::Sort::Axes;
        });
        for (Element& element : bench_.made())
            if (!extras_.contains(element.id) || !namedCorners.contains(cornerOf(element)))
                builder_.add(std::move(element));
    }

    DocumentBuilder builder_;
    std::string text_;
    Workbench bench_;
    std::vector<ScriptLine> lines_;
    std::unordered_map<std::string, std::size_t> byName_;
    std::vector<std::string_view> settings_; ///< Those that were put off.
    std::unordered_set<Id> extras_;          ///< What statements made besides the one thing that they name.
};

} // namespace

Reading readScript(std::string_view bytes)
{
    return ScriptReader(bytes).read();
}

} // namespace nearside
