#pragma once

#include "core/constructing/recipe.h"
#include "core/edit/elements.h"
#include "core/plane/parser.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace nearside {

/// Makes constructions one after another, each of which may build on the last. It knows their values, and gives them
/// names and looks. Tools, the input line and the readers of scripts and GeoGebra's files all make them here.
class Workbench {
public:
    /// For a new page. A construction's id is its name.
    Workbench() = default;
    /// For more on that page, which must outlive this.
    explicit Workbench(const Scene& scene) : scene_(&scene) {}

    /// What these return may be changed in its name and its looks, and stays where it is while more is added. With no
    /// `name`, one that needs a name gets the next that is free. They throw a `plane::Mistake` if the sorts don't fit.
    Element& addFreePoint(Point onPage, std::string name = {});
    Element& add(Recipe recipe, std::string name = {});

    /// Carries out a typed statement, and returns all that it made, such as a regular polygon and its new corners.
    /// A name that is taken is defined anew, and so is `redefined` if it is given. Throws a `plane::Mistake`.
    std::vector<Element*> run(std::string_view statement, const Id& redefined = {});

    /// Typed coordinates count in these axes, or with none in the page's. New axes that `run` makes take over.
    void setAxes(Id axes) { axes_ = std::move(axes); }
    [[nodiscard]] const Id& axes() const { return axes_; }
    /// Keeps a name from being given by itself.
    void reserve(std::string name) { reserved_.insert(std::move(name)); }
    /// The next free one of A, B, C … A_1; of a, b, c; or of α, β, γ, as suits the sort.
    [[nodiscard]] std::string freshName(plane::Sort sort);

    /// Null if there is none.
    [[nodiscard]] const Element* named(const std::string& name);
    [[nodiscard]] const Element* find(const Id& id) const;
    /// One that was made here, to change its looks.
    [[nodiscard]] Element& edit(const Id& id) { return *entries_.at(id).element; }
    /// After a change to such a one's place or to its bare number, lets what is made from now on see that.
    void update(const Id& id);
    /// For parsing a text that uses the names here, and making a recipe of the result.
    [[nodiscard]] plane::Scope scope();
    [[nodiscard]] Recipe recipeOf(plane::Statement statement);
    /// Throws a `plane::Mistake` if the sorts don't fit.
    [[nodiscard]] plane::Value valueOf(const Recipe& recipe) const;

    /// In the order of their making.
    [[nodiscard]] std::deque<Element>& made() { return made_; }
    /// Puts them on the scene's page.
    [[nodiscard]] Change change(const Destination& destination = {}) const;

private:
    struct Entry {
        Element* element = nullptr;
        plane::Value value;
    };

    Element& place(ConstructionBody body, plane::Value value);
    void learnNames();
    void redefine(Element& made, const Element& old);
    void checkRedefinition(const Element& element, const plane::Value& value) const;
    void settleIn(Element& made);
    void forgetFrom(std::size_t count);

    const Scene* scene_ = nullptr;
    std::deque<Element> made_;
    std::unordered_map<Id, Entry> entries_;   ///< Of those.
    std::unordered_map<std::string, Id> ids_; ///< By name.
    bool knowsNames_ = false;                 ///< The scene's are among those. Many uses need none of them.
    std::unordered_set<std::string> reserved_;
    std::unordered_map<std::string_view, std::size_t> namesTried_; ///< By alphabet.
    Id axes_;
    std::size_t placeless_ = 0; ///< How many sliders and texts have been given a place.
};

/// The style that a new construction of that sort has.
[[nodiscard]] const Shared<Style>& usualStyleOf(plane::Sort sort);

} // namespace nearside
