#pragma once

#include "ui/editor/editor.h"

namespace nearside {

/// What an element, or the selection as a whole, has for the inspector to edit.
enum class Trait : std::uint16_t {
    Opacity = 1 << 0,
    Stroke = 1 << 1,
    Fill = 1 << 2,
    Corners = 1 << 3,
    Arrowheads = 1 << 4,
    Route = 1 << 5,
    Outline = 1 << 6, ///< From the catalogue of shapes.
    Font = 1 << 7,
    Paragraphs = 1 << 8,
    TextBox = 1 << 9,

    Ends = 1 << 10, ///< The selection is one line.
    Box = 1 << 11,  ///< It is anything else.
    Angle = 1 << 12,
    Page = 1 << 13,   ///< Nothing is selected.
    Locked = 1 << 14, ///< All that is selected is locked.
};
Q_DECLARE_FLAGS(Traits, Trait)
Q_DECLARE_OPERATORS_FOR_FLAGS(Traits)

/// What the inspector shows and edits: the selection, or else a stand-in for the next element of one sort.
/// An edit reaches only the elements that have its trait.
class Inspected {
public:
    explicit Inspected(Editor& editor) : editor_(editor) {}

    [[nodiscard]] Editor& editor() const { return editor_; }
    [[nodiscard]] PenSort pen() const { return pen_; }
    void setPen(PenSort pen) { pen_ = pen; }

    /// Looks once through the selection. The two below tell what it found, and are good until the editor changes.
    void survey();
    [[nodiscard]] bool has(Traits anyOf) const { return traits_.testAnyFlags(anyOf); }
    /// What `read(element)` gives for every element with the trait. Nothing if they differ.
    template <class Read>
    [[nodiscard]] auto common(Trait trait, Read read) const
    {
        std::optional<std::remove_cvref_t<std::invoke_result_t<Read, const Element&>>> value;
        for (const auto& [element, traits] : samples_) {
            if (!traits.testFlag(trait))
                continue;
            if (!value)
                value = read(*element);
            else if (*value != read(*element))
                return decltype(value)();
        }
        return value;
    }

    /// Each of these is one step to undo. With `more`, it joins the last step of that name.
    void commit(const QString& name, Change change, bool more);
    void edit(const QString& name, Trait trait, const std::function<void(Element&)>& edit, bool more = false);
    /// `unformat` takes from a stretch of text whatever would hide the change of style.
    void restyle(const QString& name, Trait trait, const std::function<void(Style&)>& edit, bool more,
                 const std::function<void(TextFormat&)>& unformat = {});
    /// What has no fill takes only the stroke.
    void recolor(const QString& name, Color stroke, Color fill);

private:
    struct Sample {
        const Element* element;
        Traits traits;
    };

    [[nodiscard]] Selection having(Trait trait) const;
    void editPen(const std::function<void(Element&)>& edit);
    void teachPens(const Selection& edited);

    Editor& editor_;
    PenSort pen_ = PenSort::Shape;
    Element standIn_;
    std::vector<Sample> samples_;
    Traits traits_;
};

} // namespace nearside
