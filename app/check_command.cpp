#include "app/command.h"
#include "core/base/error.h"
#include "core/document/document_builder.h"

#include <iostream>

namespace nearside {

Run declareCheck(CLI::App& command)
{
    const auto paths = std::make_shared<std::vector<std::string>>();
    command.add_option("FILE", *paths, "Diagrams, in any format that the editor opens")->required();
    return [paths] {
        int status = 0;
        for (const std::string& path : *paths) {
            try {
                const bool clean = loadWithWarnings(path).notes.empty();
                std::cout << path << (clean ? ": ok\n" : ": opens, with warnings\n");
            } catch (const Error& error) {
                complain(error.what());
                status = 1;
            }
        }
        return status;
    };
}

} // namespace nearside
