#pragma once

#include "core/constructing/operands.h"
#include "core/constructing/workbench.h"

#include <map>

namespace nearside {

/// All that one use of a tool makes from its operands. Nothing is made twice: what the page has already is used again.
class Assembly {
public:
    explicit Assembly(const Scene& scene) : scene_(scene), bench_(scene) {}

    void take(Operand operand) { operands_.push_back(std::move(operand)); }
    /// The same for a point that is to be on the page, if it is not there yet. A bare pair of numbers makes a free one.
    void takeAsNamed(Operand point);
    /// Removes the last operand, and gives it.
    Operand takeBack();

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::vector<Operand>& operands() const { return operands_; }
    /// The command with all the operands for its arguments.
    [[nodiscard]] Recipe call(std::string_view command) const;
    [[nodiscard]] plane::Value valueOf(const Recipe& recipe) const { return bench_.valueOf(recipe); }

    /// Shows the construction, and gives it for its looks to be changed. A new one has the name `wished` if that is
    /// free. Throws a `plane::Mistake` if it would not exist.
    Element& add(const Recipe& recipe, const std::string& wished = {});
    /// Adds a mark. If it is there already, perhaps with its arguments reversed, it gets one more tick or arc instead.
    void addMark(const Recipe& recipe);

    /// The values of what is new.
    [[nodiscard]] const std::vector<plane::Value>& results() const { return results_; }
    [[nodiscard]] Change change(const Destination& destination) const;

private:
    [[nodiscard]] Element* findTwin(const Recipe& recipe);

    const Scene& scene_;
    Workbench bench_;
    std::vector<Operand> operands_;
    std::vector<plane::Value> results_;
    std::multimap<Id, Element*> madeOn_; ///< By their first inputs.
    std::map<Id, Element> reused_;       ///< The page's own, as they are to be.
};

} // namespace nearside
