#include "core/formats/excalidraw/lz_string.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QString>

#include <bit>

namespace nearside::excalidraw {
namespace {

class Base64Bits {
public:
    explicit Base64Bits(std::string_view text) : rest_(text) {}

    /// A number's lowest bit comes first, and a digit's highest.
    std::size_t read(std::size_t count)
    {
        std::size_t number = 0;
        for (std::size_t bit = 0; bit < count; ++bit) {
            if (bitsLeft_ == 0)
                nextDigit();
            number |= (digit_ >> --bitsLeft_ & 1) << bit;
        }
        return number;
    }

private:
    void nextDigit()
    {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        const std::size_t at = rest_.find_first_not_of(" \t\r\n=");
        if (at == std::string_view::npos)
            throw Error{"the compressed data ends too soon"};
        digit_ = digits.find(rest_[at]);
        if (digit_ == std::string_view::npos)
            throw Error{"the compressed data is damaged: it is not base64"};
        rest_.remove_prefix(at + 1);
        bitsLeft_ = 6;
    }

    std::string_view rest_;
    std::size_t digit_ = 0;
    int bitsLeft_ = 0;
};

/// One character, or a stretch of the output so far.
struct Phrase {
    std::uint32_t from = 0; ///< The character's code if `size` is 1, and else where the stretch starts.
    std::uint32_t size = 1;
};

/// Reads no more than the sizes of the phrases, so that too much is refused before any of it is made.
std::vector<Phrase> phrasesIn(std::string_view base64)
{
    enum Code : std::size_t { NarrowCharacter, WideCharacter, Finish, FirstPhrase };
    Base64Bits bits(base64);
    std::vector<Phrase> dictionary(FirstPhrase);
    std::vector<Phrase> output;
    for (std::uint32_t size = 0;; size += output.back().size) {
        stopIfCancelled();
        if (size > limits::inflatedBytes)
            throw Error{"the compressed data inflates past the limit of " +
                        std::to_string(limits::inflatedBytes >> 20) + " MB"};
        std::size_t code = bits.read(std::bit_width(dictionary.size()));
        if (code == Finish)
            return output;
        if (code < Finish) {
            dictionary.push_back({static_cast<std::uint32_t>(bits.read(code == WideCharacter ? 16 : 8))});
            code = dictionary.size() - 1;
        }
        // Each step teaches the last phrase with the first character of this one, which may be that very phrase.
        if (!output.empty())
            dictionary.push_back({size - output.back().size, output.back().size + 1});
        if (code >= dictionary.size())
            throw Error{"the compressed data is damaged"};
        output.push_back(dictionary[code]);
    }
}

} // namespace

std::string fromLzString(std::string_view base64)
{
    QString text;
    for (const auto [from, size] : phrasesIn(base64))
        for (std::uint32_t i = 0; i < size; ++i)
            text += size == 1 ? QChar(static_cast<char16_t>(from)) : text.at(from + i);
    return text.toStdString();
}

} // namespace nearside::excalidraw
