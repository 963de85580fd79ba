#pragma once

#include "ui/canvas/char_formats.h"

#include <QTextCursor>

namespace nearside {

/// A label as a `QTextDocument` holds it while it is typed. A formula is either closed, and then one character, or
/// open, and then its source between dollar signs.
class TypedText {
public:
    /// Characters of one format.
    struct Stretch {
        QString text;
        QTextCharFormat format;

        bool operator==(const Stretch&) const = default;
    };

    /// Where an open formula is, with its signs.
    struct Source {
        int from = 0;
        int to = 0;
        int signs = 1;          ///< At each end.
        bool wasClosed = false; ///< It stays a formula, whatever the rule for dollar signs says.
        bool isFinished = true; ///< Otherwise it has no closing sign yet, and ends at the caret.
    };

    TypedText(QTextDocument& document, CharFormats& formats, const Label& label);

    /// Each finished source is a formula in it, open or not.
    [[nodiscard]] Label label() const { return labelOf(0, size()); }
    [[nodiscard]] Label labelOf(int from, int to) const;
    /// Here an open formula is text.
    [[nodiscard]] Label shown() const { return shownOf(0, size()); }

    /// The finished ones, in order.
    [[nodiscard]] std::vector<Source> sources() const;
    /// The one that the caret is within, finished or not.
    [[nodiscard]] std::optional<Source> sourceAt(int caret) const;
    /// The same, or else a formula that was opened and is still beside the cursor.
    [[nodiscard]] std::optional<Source> sourceInHand(const QTextCursor& cursor) const;
    [[nodiscard]] TextRun formulaOf(const Source& source) const;
    /// False for an unfinished source that is more likely a price.
    [[nodiscard]] bool isMeantAsFormula(const Source& source) const;
    /// Whether a closed formula follows that position.
    [[nodiscard]] bool hasFormulaAt(int position) const;
    [[nodiscard]] QTextCursor selecting(int anchor, int caret) const;

    /// Turns the formula at `position` into its source.
    Source open(int position);
    /// Closes the formulas that the cursor has left.
    void closeAllBut(const QTextCursor& cursor);
    /// Gives meaning to the dollar signs that were just typed, from `from` up to the caret. `within` is the
    /// source that they went into.
    void takeTyped(int from, int caret, const std::optional<Source>& within);
    /// A formula that the last key closed was a price if a digit follows it, as in "$5-$6".
    void takeBackAsPrice(int position);
    /// In the cursor's format. Its plain text stays plain.
    void insert(QTextCursor cursor, const Label& label);

    /// These are for undo.
    [[nodiscard]] std::vector<Stretch> stretches() const { return stretchesOf(0, size()); }
    void restore(const std::vector<Stretch>& stretches);

private:
    /// Where a dollar sign came from, which decides what it can do.
    enum class Sign : std::uint8_t {
        Typed,
        Old,     ///< It was plain text before. Two of these make no formula.
        Escaped, ///< It never bounds a formula.
        Opening, ///< These two were the ends of a closed formula.
        Closing,
    };

    [[nodiscard]] static QTextCharFormat marked(QTextCharFormat format, Sign sign);
    [[nodiscard]] static Sign signIn(const QTextCharFormat& format);

    [[nodiscard]] int size() const;
    [[nodiscard]] QTextCharFormat formatAt(int position) const;
    [[nodiscard]] Sign signAt(int position) const { return signIn(formatAt(position)); }
    [[nodiscard]] std::vector<Stretch> stretchesOf(int from, int to) const;
    [[nodiscard]] Label shownOf(int from, int to) const;
    [[nodiscard]] std::string outline() const;
    [[nodiscard]] std::optional<Source> unfinishedBefore(int caret, int earliest) const;

    void insertRun(QTextCursor& cursor, const TextRun& run, const QTextCharFormat& format) const;
    void mark(int from, int to, Sign sign) const;
    void close(const Source& source);

    QTextDocument& document_;
    CharFormats& formats_;
};

} // namespace nearside
