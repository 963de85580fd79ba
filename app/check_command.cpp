#include "app/command.h"
#include "app/printable.h"
#include "core/base/error.h"
#include "core/compare/conflict_layer.h"
#include "core/compare/fields.h"
#include "core/document/document_builder.h"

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
                const bool clean = !warnOfConflictLayers(reading.document, path) && reading.notes.empty();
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
