#pragma once

#include <optional>
#include <set>
#include <string>

namespace nearside::tikz {

enum class Engine { PdfLatex, LuaLatex };

/// Two of TeX's first fonts have other glyphs in the places of some characters.
struct FontQuirks {
    bool italic = false;
    bool typewriter = false;
};

/// Spells a diagram's text so that TeX prints it, and runs none of it. All of that text passes through here.
class Escaper {
public:
    explicit Escaper(Engine engine) : engine_(engine) {}

    [[nodiscard]] std::string text(std::string_view plain, FontQuirks font = {});
    /// What stands between the dollar signs. Nothing if the source has a mistake.
    [[nodiscard]] std::optional<std::string> formula(std::string_view source);

    /// The characters beyond ASCII that were written as they are. For pdflatex, only those that it cannot set.
    [[nodiscard]] const std::set<char32_t>& foreignCharacters() const { return foreign_; }
    /// True if anything so far may need amsmath or amssymb.
    [[nodiscard]] bool usesAms() const { return usesAms_; }
    /// True if pdflatex was given a letter such as ą, whose hook its first fonts lack.
    [[nodiscard]] bool usesOgonek() const { return usesOgonek_; }

private:
    std::string beyondAscii(char32_t code);

    Engine engine_;
    std::set<char32_t> foreign_;
    bool usesAms_ = false;
    bool usesOgonek_ = false;
};

} // namespace nearside::tikz
