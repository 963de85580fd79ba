#include "core/formats/solids/rows.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

namespace nearside {
namespace {

/// The length of `text` up to either character. `find` is much quicker than `find_first_of`, and searching a piece
/// at a time keeps it from running to the end for a character that never comes.
std::size_t lengthBefore(std::string_view text, char one, char other)
{
    constexpr std::size_t pieceSize = 64;
    for (std::size_t at = 0; at < text.size(); at += pieceSize) {
        const std::string_view piece = text.substr(at, pieceSize);
        if (const std::size_t found = std::min(piece.find(one), piece.find(other)); found != std::string_view::npos)
            return at + found;
    }
    return text.size();
}

} // namespace

void Rows::takeLine()
{
    const std::size_t end = lengthBefore(rest_, '\n', '\r');
    const std::string_view whole = rest_.substr(0, end);
    untrimmed_ = whole.substr(0, findComment_(whole));
    row_ = trimmed(untrimmed_);
    rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
    ++line_;
    for (std::string_view left = row_; !left.empty(); left = trimmed(left.substr(words_.back().size())))
        words_.push_back(left.substr(0, lengthBefore(left, ' ', '\t')));
}

bool Rows::next()
{
    words_.clear();
    while (words_.empty() && !rest_.empty())
        takeLine();
    return !words_.empty();
}

bool Rows::nextStatement()
{
    if (!next())
        return false;
    while (row_.ends_with('\\') && !rest_.empty()) {
        words_.back().remove_suffix(1);
        if (words_.back().empty() && words_.size() > 1)
            words_.pop_back();
        takeLine();
    }
    return true;
}

Point3 Rows::point(std::size_t first) const
{
    if (words_.size() < first + 3)
        fail("a vertex needs three numbers, but found " + inQuotes(row_));
    return {coordinate(words_[first]), coordinate(words_[first + 1]), coordinate(words_[first + 2])};
}

double Rows::coordinate(std::string_view word) const
{
    const auto number = parseNumber(word);
    if (!number)
        fail(inQuotes(word) + " is not a finite number");
    return withinLimit(*number, word);
}

double Rows::withinLimit(double coordinate, std::string_view word) const
{
    if (std::abs(coordinate) > limits::coordinate)
        fail(inQuotes(word) + " is beyond ±" + formatNumber(limits::coordinate));
    return coordinate;
}

int Rows::integer(std::string_view word, double least, double most, std::string_view what) const
{
    const auto number = parseNumber(word);
    if (!number || *number != std::floor(*number) || *number < least || *number > most)
        fail("expected " + std::string(what) + " from " + std::to_string(std::llround(least)) + " to " +
             std::to_string(std::llround(most)) + ", but found " + inQuotes(word));
    return static_cast<int>(*number);
}

void Rows::fail(const std::string& cause) const
{
    throw Error{cause}.in("line " + std::to_string(line_));
}

} // namespace nearside
