#pragma once

#include "tests/compare/diagrams.h"

#include <map>
#include <random>
#include <set>

// A diagram as its author thinks of it. Everything has a key that lasts, whether or not the file gives it an id, and a
// box knows its lane and its place within that. So the right merge is plain, and shares no code with the real one.
namespace nearside::testing {

struct Thing {
    enum class Type : std::uint8_t { Page, Title, Lane, Box };

    Type type = Type::Box;
    std::pair<int, int> place; ///< The key of its page or lane, and a spot there. No two things ever have one spot.
    int text = 0;
    int width = 1;
    bool removed = false;

    bool operator==(const Thing&) const = default;
};
using Model = std::map<int, Thing>;

inline int pageOf(const Model& model, int key)
{
    return model.at(key).type == Thing::Type::Page ? key : pageOf(model, model.at(key).place.first);
}

/// A removed lane leaves its boxes where they are.
inline bool exists(const Model& model, int key)
{
    return !model.at(key).removed && !model.at(pageOf(model, key)).removed;
}

/// Both its x and its y.
inline int positionOf(const Model& model, int key)
{
    const auto [parent, spot] = model.at(key).place;
    if (model.at(key).type == Thing::Type::Lane)
        return 1000 * spot;
    return model.at(parent).type == Thing::Type::Lane ? positionOf(model, parent) + spot : -20 * spot;
}

enum class Ids : std::uint8_t { All, None, Some, Repeated };

inline std::string jsonOf(const Model& model, int key, Ids ids)
{
    const Thing& thing = model.at(key);
    const bool hasId = ids != Ids::None && (ids != Ids::Some || key % 2 == 0);
    const std::string id = hasId ? 'k' + std::to_string(ids == Ids::Repeated ? key % 2 : key) : "";
    const std::string position = std::to_string(positionOf(model, key));
    return "{'id':'" + id + "','type':'shape','x':" + position + ",'y':" + position +
           (thing.type == Thing::Type::Lane ? ",'shape':'container','width':400,'height':400"
                                            : ",'width':9,'height':9") +
           ",'text':'" + (thing.text == 0 ? "" : std::to_string(thing.text)) +
           "','style':{'width':" + std::to_string(thing.width) + "}}";
}

inline Reading fileOf(const Model& model, Ids ids)
{
    std::map<int, std::string> elements;
    for (const Thing::Type type : {Thing::Type::Title, Thing::Type::Lane, Thing::Type::Box})
        for (const auto& [key, thing] : model)
            if (thing.type == type && exists(model, key))
                elements[pageOf(model, key)] += (type == Thing::Type::Title ? "" : ",") + jsonOf(model, key, ids);
    std::string pages;
    for (const auto& [key, list] : elements)
        pages += (pages.empty() ? "" : ",") + page(std::to_string(model.at(key).text), list);
    return withPages(pages);
}

/// Makes diagrams and edits them at random.
class Author {
public:
    explicit Author(unsigned seed) : random_(seed) {}

    Model draw()
    {
        Model model;
        for (const auto type : {Thing::Type::Page, Thing::Type::Page, Thing::Type::Lane, Thing::Type::Lane})
            add(model, type);
        for (int i = 0; i < 5; ++i)
            add(model, Thing::Type::Box);
        return model;
    }

    Model edited(Model model)
    {
        using enum Thing::Type;
        for (int count = 1 + below(3); count > 0; --count) {
            const int key = anyOf(model, {Page, Lane, Box});
            Thing& thing = model.at(key);
            switch (below(6)) {
            case 0: add(model, std::array{Page, Lane, Box, Box, Box}[below(5)]); break;
            case 1: thing.removed = thing.type != Page || keysOf(model, {Page}).size() > 1; break;
            case 2: thing.text = ++made_; break;
            case 3: thing.width = thing.type == Page ? 1 : ++made_; break;
            default: thing.place = placeFor(model, thing.type);
            }
        }
        return model;
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    static std::vector<int> keysOf(const Model& model, const std::set<Thing::Type>& types)
    {
        std::vector<int> keys;
        for (const auto& [key, thing] : model)
            if (types.contains(thing.type) && exists(model, key))
                keys.push_back(key);
        return keys;
    }

    int anyOf(const Model& model, const std::set<Thing::Type>& types)
    {
        const std::vector<int> keys = keysOf(model, types);
        return keys[below(keys.size())];
    }

    std::pair<int, int> placeFor(const Model& model, Thing::Type type)
    {
        using enum Thing::Type;
        if (type == Page)
            return {};
        return {type == Lane ? anyOf(model, {Page}) : anyOf(model, {Page, Lane}), ++made_};
    }

    /// A page gets a title that nobody edits, or one that was renamed and emptied could not be told from a new one.
    void add(Model& model, Thing::Type type)
    {
        const int key = ++made_;
        const Thing thing{type, placeFor(model, type), type == Thing::Type::Page || below(2) == 0 ? key : 0};
        model[key] = thing;
        if (const int title = ++made_; type == Thing::Type::Page)
            model[title] = {Thing::Type::Title, {key, title}, title};
    }

    std::mt19937 random_;
    int made_ = 0;
};

/// True if `remover` took away something that `other` changed, or put something in.
inline bool removesWhatOtherUses(const Model& base, const Model& remover, const Model& other)
{
    const auto isRemoved = [&](int key) { return base.contains(key) && exists(base, key) && !exists(remover, key); };
    return std::ranges::any_of(other, [&](const auto& entry) {
        const auto& [key, thing] = entry;
        const bool isNew = !base.contains(key);
        if (!exists(other, key) || (!isNew && base.at(key) == thing))
            return false;
        const bool entered =
            thing.type != Thing::Type::Page && (isNew || base.at(key).place.first != thing.place.first);
        return isRemoved(key) || (entered && exists(other, thing.place.first) && isRemoved(thing.place.first));
    });
}

/// Both sides' changes, or nothing if they contradict each other.
inline std::optional<Model> rightMerge(const Model& base, const Model& ours, const Model& theirs)
{
    Model result = ours;
    result.insert(theirs.begin(), theirs.end());
    bool contradicts = removesWhatOtherUses(base, ours, theirs) || removesWhatOtherUses(base, theirs, ours);
    for (const auto& [key, old] : base) {
        const bool staysOnBoth = exists(ours, key) && exists(theirs, key);
        const auto take = [&, &mine = result.at(key), &other = theirs.at(key), &before = old](auto field) {
            if (mine.*field == before.*field)
                mine.*field = other.*field;
            else if (staysOnBoth && other.*field != before.*field && other.*field != mine.*field)
                contradicts = true;
        };
        take(&Thing::place);
        take(&Thing::text);
        take(&Thing::width);
        take(&Thing::removed);
        result.at(key).removed |= !staysOnBoth;
    }
    const bool hasPage = std::ranges::any_of(result, [&](const auto& entry) { return exists(result, entry.first); });
    return contradicts || !hasPage ? std::nullopt : std::optional(result);
}

} // namespace nearside::testing
