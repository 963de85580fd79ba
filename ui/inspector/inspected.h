#pragma once

#include "core/figure/traits.h"
#include "ui/editor/editor.h"

namespace nearside {

/// What the inspector shows and edits: the selection or its selected cells, or else a stand-in for the next element of
/// one sort. An edit reaches only the elements that have its trait.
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
    std::vector<Element> cellStandIns_;
    std::vector<Sample> samples_;
    Traits traits_;
};

} // namespace nearside
