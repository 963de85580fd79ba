#include "core/formats/excalidraw/excalidraw.h"

#include "core/base/progress.h"
#include "core/formats/excalidraw/elements.h"
#include "core/formats/excalidraw/frame_clip.h"
#include "core/formats/excalidraw/obsidian_note.h"
#include "core/formats/excalidraw/pictures.h"
#include "core/formats/excalidraw/placement.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/json_glance.h"
#include "core/formats/foreign/web_color.h"

namespace nearside::excalidraw {
namespace {

constexpr const char* uncutLayer = "uncut";

bool isFrame(const JsonNode& element)
{
    return element["type"].text() == "frame" || element["type"].text() == "magicframe";
}

class Reader {
public:
    Reader(std::string_view scene, const ObsidianNote& note)
        : file_(scene, draft_.notes()), pictures_(file_["files"]), note_(note), pictureNames_(note.pictureNames())
    {}

    Reading read()
    {
        if (!file_["elements"].isList())
            file_["elements"].fail("is missing, or is not a list in [ ]");
        std::vector<JsonNode> elements = file_["elements"].elements();
        std::erase_if(elements, [](const JsonNode& element) {
            return element["isDeleted"].flag() || element["type"].text() == "selection";
        });
        findLabels(elements);
        findFrames(elements);
        findEditedTexts(elements);
        forEachReporting(elements, [&](const JsonNode& element) {
            if (element["type"].text() != "text" || !containers_.contains(element["id"].name()))
                addOrLeaveOut(element);
        });
        const Color background = webColor(file_["appState"]["viewBackgroundColor"].text(), white, notes());
        PageHeader header{.name = defaultPageName(0), .background = background == white ? Color{} : background};
        if (!uncut_.empty())
            header.layers.push_back({.id = uncutLayer, .name = "Uncut", .visible = false});
        for (Element& element : uncut_)
            draft_.add(std::move(element));
        return draft_.finish(std::move(header));
    }

private:
    Notes& notes() { return draft_.notes(); }

    void findLabels(const std::vector<JsonNode>& elements)
    {
        std::unordered_set<Id> vacant;
        for (const JsonNode& element : elements)
            if (const auto type = element["type"].text();
                type == "rectangle" || type == "ellipse" || type == "diamond" || type == "arrow")
                vacant.insert(element["id"].name());
        for (const JsonNode& text : elements) {
            const Id container = text["containerId"].name();
            const Id id = text["id"].name();
            if (!container.empty() && !id.empty() && text["type"].text() == "text" && vacant.erase(container) > 0) {
                labels_.emplace(container, text);
                containers_.emplace(id, container);
            }
        }
    }

    /// Whether frames show their "name" or their "outline", or "clip". Obsidian's plug-in saves the choice.
    [[nodiscard]] bool framesUse(std::string_view feature) const
    {
        return frameRendering_["enabled"].flag(true) && frameRendering_[feature].flag(true);
    }

    void findFrames(const std::vector<JsonNode>& elements)
    {
        for (const JsonNode& element : elements)
            if (isFrame(element) && element["id"] && framesUse("clip"))
                element.readOrLeaveOut([&] { frames_.emplace(element["id"].name(), frameOf(element).box()); });
    }

    void findEditedTexts(const std::vector<JsonNode>& elements)
    {
        if (note_.markdown.empty())
            return;
        std::unordered_set<Id> ids;
        for (const JsonNode& element : elements)
            ids.insert(element["id"].name());
        noteTexts_ = note_.textsOf(ids);
    }

    [[nodiscard]] Wording wordingOf(const JsonNode& text) const
    {
        const std::string wrapped = text["text"].name();
        const std::string original = text["originalText"].name();
        const std::string& typed = original.empty() ? wrapped : original;
        // While the note agrees with the scene, the scene has the text as it was shown, with what its links bring in.
        if (const auto edited = noteTexts_.find(text["id"].name());
            edited != noteTexts_.end() && edited->second != text["rawText"].text())
            if (const std::string shown = note_.shown(edited->second); shown != typed)
                return {shown, shown};
        return {typed, wrapped.empty() ? typed : wrapped, text["width"].number(0), text["autoResize"].flag(true)};
    }

    /// The label of an element that is left out becomes free text.
    void addOrLeaveOut(const JsonNode& source)
    {
        auto label = labels_.find(source["id"].name());
        source.readOrLeaveOut([&] {
            add(source);
            label = labels_.end();
        });
        if (label != labels_.end())
            label->second.readOrLeaveOut([&] { add(label->second); });
    }

    Element elementOf(const JsonNode& source)
    {
        const std::string_view type = source["type"].text();
        if (type == "text")
            return freeTextOf(source, wordingOf(source), notes());
        if (type == "line" || type == "arrow")
            return lineOf(source, targetOf(source["startBinding"]), targetOf(source["endBinding"]), notes());
        if (type == "freedraw" || type == "draw")
            return freehandOf(source, notes());
        return isFrame(source) ? frame(source) : type == "image" ? image(source) : shapeOf(source, notes());
    }

    void add(const JsonNode& source)
    {
        Element element = elementOf(source);
        element.id = source["id"].name();
        const auto label = labels_.find(element.id);
        if (label != labels_.end())
            addLabel(element, label->second, wordingOf(label->second), notes());
        checkLimits(element);
        if (Id group = addGroups(source["groupIds"]); !group.empty())
            element.extras.edit().group = std::move(group);
        if (source["locked"].flag())
            element.extras.edit().locked = true;
        if (const std::string_view link = source["link"].text(); !link.empty() && element.text() != link)
            notes().add("Links left out", link);
        if (const auto window = frames_.find(source["frameId"].name()); window != frames_.end() && !isFrame(source)) {
            const Wording wording = label != labels_.end()            ? wordingOf(label->second)
                                    : source["type"].text() == "text" ? wordingOf(source)
                                                                      : Wording{element.text(), element.text()};
            if (const auto parts = clippedBy(window->second, element, wording)) {
                addCut(std::move(element), *parts);
                return;
            }
        }
        draft_.add(std::move(element));
    }

    /// Adds what a frame shows of the element, which itself goes to a hidden layer.
    void addCut(Element element, const std::vector<Element>& parts)
    {
        notes().add(R"(Elements cut off at their frames, and kept whole on the hidden layer "Uncut")", element.id);
        for (const Element& part : parts)
            draft_.add(part);
        element.extras.edit().layer = uncutLayer;
        if (!parts.empty() && !element.id.empty())
            element.id += ".uncut";
        uncut_.push_back(std::move(element));
    }

    /// They are listed from the innermost out, and that one is returned.
    Id addGroups(const JsonNode& list)
    {
        std::vector<Id> ids;
        std::unordered_set<Id> listed;
        for (const JsonNode& item : list.items()) {
            if (Id id = item.name(); !id.empty() && listed.insert(id).second)
                ids.push_back(std::move(id));
            else
                list.ignore("names a group twice, or one with no id");
        }
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const Id parent = i + 1 < ids.size() ? ids[i + 1] : Id{};
            if (const auto [known, isNew] = groupParents_.emplace(ids[i], parent); !isNew) {
                if (known->second != parent)
                    list.ignore("nests groups otherwise than an earlier element's");
                break;
            }
            draft_.add(Group{.id = ids[i], .parent = parent});
        }
        return ids.empty() ? Id{} : ids.front();
    }

    Element frame(const JsonNode& source) const
    {
        const Style style{.stroke = framesUse("outline") ? Color::rgb(0xbbbbbb) : Color{},
                          .fill = {},
                          .cornerRadius = frameCornerRadius,
                          .textColor = Color::rgb(0x777777),
                          .align = Align::Left,
                          .textPlace = TextPlace::Above,
                          .wrap = false,
                          .padding = 3};
        Element frame{.body = ShapeBody{.frame = frameOf(source), .container = true}, .style = style};
        if (framesUse("name"))
            frame.setLabel(Label::plain(source["name"].text("Frame")));
        return frame;
    }

    Element image(const JsonNode& source)
    {
        Frame frame = frameOf(source);
        std::optional<Shared<Picture>> picture;
        try {
            picture = pictures_.shownBy(source);
        } catch (const Error& error) {
            source.note("Pictures that cannot be shown", error.what());
        }
        if (!picture) {
            const auto name = pictureNames_.find(source["fileId"].name());
            return labelledBox(source, name == pictureNames_.end() ? "Picture" : name->second, notes());
        }
        if (const std::vector<JsonNode> scale = source["scale"].items(); scale.size() == 2) {
            frame.flipX = scale[0].number(1) < 0;
            frame.flipY = scale[1].number(1) < 0;
        }
        return {.body = ImageBody{frame, std::move(*picture)},
                .style = Style{.opacity = source["opacity"].number(100) / 100}};
    }

    /// An end that is bound to a label is glued to the label's owner.
    [[nodiscard]] Id targetOf(const JsonNode& binding) const
    {
        const Id id = binding["elementId"].name();
        const auto container = containers_.find(id);
        return container == containers_.end() ? id : container->second;
    }

    Draft draft_;
    JsonTree file_;
    JsonNode frameRendering_ = file_["appState"]["frameRendering"];
    Pictures pictures_;
    const ObsidianNote& note_;
    std::unordered_map<Id, std::string> pictureNames_; ///< By file id.
    std::unordered_map<Id, std::string> noteTexts_;
    std::unordered_map<Id, JsonNode> labels_; ///< By their container's id.
    std::unordered_map<Id, Id> containers_;   ///< By their label's id.
    std::unordered_map<Id, Id> groupParents_;
    std::unordered_map<Id, Rect> frames_; ///< Those that clip.
    std::vector<Element> uncut_;
};

} // namespace
} // namespace nearside::excalidraw

bool nearside::isExcalidraw(std::string_view bytes)
{
    const std::string_view type = JsonGlance(bytes).string("type");
    return type == "excalidraw" || (type.starts_with("excalidraw") && type.ends_with("/clipboard"));
}

nearside::Reading nearside::readExcalidraw(std::string_view bytes)
{
    return excalidraw::Reader(bytes, {}).read();
}

nearside::Reading nearside::readExcalidrawNote(std::string_view bytes)
{
    const auto note = excalidraw::ObsidianNote::read(bytes);
    try {
        return excalidraw::Reader(note.scene, note).read();
    } catch (const Error& error) {
        throw note.isCompressed ? error.in("the compressed drawing") : error;
    }
}
