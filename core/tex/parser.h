#pragma once

#include "core/tex/tokens.h"
#include "core/tex/vocabulary.h"

namespace nearside::tex {

/// Makes atoms of a source. Its methods throw `Refusal`. Those for text and for grids have files of their own.
class Parser {
public:
    enum class Phantoms : std::uint8_t { Keep, Mask };

    explicit Parser(std::string_view source, Phantoms phantoms = Phantoms::Keep);

    /// The whole source.
    [[nodiscard]] List formula();
    /// What was parsed, as `forLatex` gives it.
    [[nodiscard]] const std::string& latex() const { return tokens_.latex(); }

private:
    /// What a command may change up to the end of its group.
    struct Look {
        Alphabet alphabet = Alphabet::Usual;
        Face face = Face::Roman;
        std::optional<Color> color;
        bool isMasked = false; ///< LaTeX is given other characters, of about the same size.
    };

    /// One level of nesting. At its end the look is as it was before.
    class Scope {
    public:
        explicit Scope(Parser& parser);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Parser& parser_;
        Look outer_;
    };

    /// Up to the end, `stop`, or any token that closes something.
    List list(std::string_view stop = {});
    void addNext(List& list);
    /// What LaTeX is given for a token that stands for a symbol.
    [[nodiscard]] std::string latexOfSymbol(const Token& token, const Atom& atom) const;
    void addScript(List& list);
    /// Takes `closer`, or refuses whichever is to blame: `opener`, or the token that is there instead.
    void close(const Token& opener, std::string_view closer);
    [[noreturn]] void refuseNext();
    List braced();
    List argument(const Token& command);
    /// One that LaTeX makes an operator of.
    List operatorArgument(const Token& command);
    List optionalArgument();
    char32_t delimiter(const Token& command);
    [[nodiscard]] Atom atomOf(Nucleus nucleus, Role role = Role::Ordinary, Limits limits = Limits::Never) const;

    // What each command adds to its list.
    void add(const means::Ready& ready, const Token& command, List& list) const;
    void add(means::Dots dots, const Token& command, List& list);
    void add(means::Decorate decorate, const Token& command, List& list);
    void add(means::Divide divide, const Token& command, List& list);
    void add(means::DivideList divide, const Token& command, List& list);
    void add(means::TakeRoot root, const Token& command, List& list);
    void add(means::LabelArrow arrow, const Token& command, List& list);
    void add(means::Stack stack, const Token& command, List& list);
    void add(means::Modulo modulo, const Token& command, List& list);
    void add(means::NameOperator name, const Token& command, List& list);
    void add(means::GiveRole give, const Token& command, List& list);
    static void add(means::PlaceLimits place, const Token& command, List& list);
    void add(means::UseAlphabet use, const Token& command, List& list);
    void add(means::UseColor use, const Token& command, List& list);
    void add(means::LeaveSpace leave, const Token& command, List& list);
    void add(means::DrawRule draw, const Token& command, List& list);
    void add(means::SizeDelimiter sized, const Token& command, List& list);
    void add(means::Left left, const Token& command, List& list);

    // parser_text.cpp
    void add(means::WriteText write, const Token& command, List& list);
    /// Letters that mathematics has no use for, such as Russian ones, are text even without `\text`.
    void addForeignLetters(List& list);
    void addTextInBraces(List& list);
    void addNextInText(List& list);
    void addCommandInText(List& list);
    void addLetters(std::string_view letters, List& list) const;

    // parser_grids.cpp
    void add(means::Begin begin, const Token& command, List& list);
    void add(means::Substack substack, const Token& command, List& list);
    Grid grid(GridKind kind, std::string columns);
    Grid::Row row(const Grid& grid);
    /// Where LaTeX would take a [ or a * as an option of the command before, this keeps it in the formula.
    void keepFromOptions();

    Tokens tokens_;
    Phantoms phantoms_;
    Look look_;
    int depth_ = 0;
};

} // namespace nearside::tex
