#include "core/formats/foreign/json_mending.h"

#include "core/formats/foreign/faults.h"
#include "core/formats/foreign/json_glance.h"

#include <simdjson.h>

#include <charconv>
#include <utility>

namespace nearside {
namespace {

/// The UTF-16 unit of the `\u` escape that `text` starts with.
std::optional<unsigned> escapedUnit(std::string_view text)
{
    unsigned unit = 0;
    if (!text.starts_with("\\u") || text.size() < 6)
        return std::nullopt;
    return std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr == text.data() + 6 ? std::optional(unit)
                                                                                              : std::nullopt;
}

class JsonMender {
public:
    JsonMender(std::string_view text, Notes& notes) : rest_(text), notes_(notes) {}

    std::string mend()
    {
        while (!rest_.empty()) {
            const char first = rest_.front();
            if (first == '"')
                takeString();
            else if (separators.find(first) == std::string_view::npos)
                takeWord();
            else
                takeStructure(first);
        }
        return std::move(result_);
    }

private:
    void keep(std::size_t size) { replace(size, rest_.substr(0, size)); }

    void replace(std::size_t size, std::string_view replacement)
    {
        result_ += replacement;
        rest_.remove_prefix(std::min(size, rest_.size()));
    }

    void takeStructure(char character)
    {
        if (character == '\n') {
            ++line_;
        } else if (character == '{' || character == '[') {
            // Elements are the items of lists at the top.
            if (++depth_ == elementDepth)
                element_ = rest_;
        } else if ((character == '}' || character == ']') && depth_-- == elementDepth) {
            element_ = id_ = {};
        }
        keep(1);
    }

    void takeWord()
    {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(separators));
        const bool isNumber = std::string_view("+-.0123456789").find(word.front()) != std::string_view::npos ||
                              word == "NaN" || word == "Infinity" || word == "undefined";
        if (isNumber && parser_.parse(word.data(), word.size()).error() != simdjson::SUCCESS)
            replace(word.size(), '"' + std::string(word) + '"');
        else
            keep(word.size());
    }

    /// A line break ends it, since that more likely shows a lost quote than a text of two lines.
    void takeString()
    {
        keep(1);
        while (!rest_.empty() && rest_.front() != '"' && rest_.front() != '\n') {
            if (rest_.front() == '\\')
                takeEscape();
            else if (rest_.front() > '\0' && rest_.front() < ' ')
                patch(1, rest_.front() == '\t' ? "\\t" : "\\ufffd");
            else
                keep(1);
        }
        keep(rest_.starts_with('"') ? 1 : 0);
    }

    void takeEscape()
    {
        const auto isHalf = [](std::optional<unsigned> unit, unsigned first) {
            return unit >= first && unit < first + 0x400;
        };
        const auto unit = escapedUnit(rest_);
        if (isHalf(unit, 0xd800) && isHalf(escapedUnit(rest_.substr(6)), 0xdc00))
            keep(12);
        else if (isHalf(unit, 0xd800) || isHalf(unit, 0xdc00))
            patch(6, "\\ufffd");
        else if (unit || rest_.size() == 1 || std::string_view("\"\\/bfnrt").find(rest_[1]) != std::string_view::npos)
            keep(2);
        else
            patch(1, "\\\\");
    }

    void patch(std::size_t size, std::string_view replacement)
    {
        if (!element_.empty())
            id_ = JsonGlance(std::exchange(element_, {})).string("id");
        notes_.add("Broken characters and escapes in texts, mended", placeNamed(id_, "line " + std::to_string(line_)));
        replace(size, replacement);
    }

    static constexpr std::string_view separators = " \t\r\n,:\"[]{}";
    static constexpr std::ptrdiff_t elementDepth = 3;

    std::string_view rest_;
    Notes& notes_;
    std::string result_;
    simdjson::dom::parser parser_;
    std::size_t line_ = 1;
    std::ptrdiff_t depth_ = 0;
    std::string_view element_; ///< From the start of the open element on, until its id is wanted.
    std::string_view id_;
};

} // namespace

std::string mendedJson(std::string_view text, Notes& notes)
{
    return JsonMender(text, notes).mend();
}

} // namespace nearside
