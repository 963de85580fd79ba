#include "app/command.h"
#include "app/printable.h"
#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/compare/conflict_layer.h"
#include "core/compare/fields.h"
#include "core/document/document_builder.h"
#include "core/figure/shown_formulas.h"
#include "core/scene/scene.h"
#include "core/tex/source.h"

#include <iostream>

namespace nearside {
namespace {

/// Returns true if there are any.
bool warnOfConflictLayers(const Document& document, const std::string& path)
{
    bool found = false;
    for (const Page& page : document.pages) {
        for (const Layer& layer : page.header.layers | std::views::filter(isConflictLayer)) {
            complain(path + ": warning: " + titleOf(page.header) + " still has the " + titleOf(layer) +
                     "; settle the conflicts, and then delete it");
            found = true;
        }
    }
    return found;
}

/// Returns true if there are any.
bool warnOfMistakesInFormulas(const Page& page, const std::string& path)
{
    bool found = false;
    std::optional<Scene> scene; // Only for constructions, whose words are worked out from their definitions.
    for (const Slot slot : page.elements.usedSlots()) {
        const Element& element = page.elements[slot];
        if (!scene && element.kind() == Kind::Construction)
            scene.emplace(page);
        for (const std::string& source : formulasIn(element, scene ? scene->resolved(slot) : Resolved{})) {
            const std::optional<tex::Mistake> mistake = tex::mistakeIn(source);
            if (!mistake)
                continue;
            const std::size_t character = characterCount(std::string_view(source).substr(0, mistake->from)) + 1;
            complain(path + ": warning: " + titleOf(page.header) + ": " + titleOf(element) + ": formula " +
                     inQuotes(source) + ", character " + std::to_string(character) + ": " + mistake->cause);
            found = true;
        }
    }
    return found;
}

} // namespace

Run declareCheck(CLI::App& command)
{
    const auto paths = std::make_shared<std::vector<std::string>>();
    command.add_option("FILE", *paths, "Diagrams, in any format that the editor opens")->required();
    return [paths] {
        int status = 0;
        for (const std::string& path : *paths) {
            try {
                const Reading reading = loadWithWarnings(path);
                bool clean = !warnOfConflictLayers(reading.document, path) && reading.notes.empty();
                for (const Page& page : reading.document.pages)
                    clean = !warnOfMistakesInFormulas(page, path) && clean;
                std::cout << onOneLine(path) << (clean ? ": ok\n" : ": opens, with warnings\n");
            } catch (const Error& error) {
                complain(error.what());
                status = 1;
            }
        }
        return status;
    };
}

} // namespace nearside
