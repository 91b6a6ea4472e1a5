#include <algorithm>

#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "cli/world/own_token.hpp"
#include "service/http/tokens.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Option tokens_option() {
    return {"tokens", "FILE", "the file that `heel serve --tokens` reads"};
}

std::string tokens_path(const Arguments& arguments) {
    if (!arguments.has("tokens")) {
        fail("give the file of tokens as --tokens FILE");
    }
    return arguments.text("tokens").value();
}

auto is_called(const std::string& name) {
    return [&name](const http::NamedToken& token) { return equal_ignoring_case(token.name, name); };
}

Exit run_token_add(const Arguments& arguments) {
    const std::string path = tokens_path(arguments);
    const std::string& name = arguments.words()[0];
    http::check_token_name(name);
    std::vector<http::NamedToken> tokens;
    if (std::filesystem::exists(path)) {
        tokens = http::read_tokens(YamlNode::load(path));
    }
    if (std::ranges::any_of(tokens, is_called(name))) {
        fail("{} has a token called {} already; remove it first, or choose another name", path, quote(name));
    }
    const auto scope =
        std::ranges::find(http::scope_names, arguments.choice("scope")) - http::scope_names.begin();
    const std::string token = random_token();
    tokens.push_back({name, static_cast<http::Scope>(scope), hex(sha256(token))});
    http::write_tokens(path, tokens);
    print(token + '\n');
    if (!arguments.has("scope")) {
        warn("this token may only read; --scope gives a token more");
    }
    return Exit::fine;
}

Exit run_token_list(const Arguments& arguments) {
    Table table({"name", "scope"});
    for (const http::NamedToken& token : http::read_tokens(YamlNode::load(tokens_path(arguments)))) {
        table.add({token.name, std::string(http::scope_names.at(raw(token.scope)))});
    }
    print(table.render());
    return Exit::fine;
}

Exit run_token_remove(const Arguments& arguments) {
    const std::string path = tokens_path(arguments);
    std::vector<http::NamedToken> tokens = http::read_tokens(YamlNode::load(path));
    if (std::erase_if(tokens, is_called(arguments.words()[0])) == 0) {
        fail("{} has no token called {}", path, quote(arguments.words()[0]));
    }
    http::write_tokens(path, tokens);
    print(
        "removed; a running world goes on taking it until a restart, or `heel reload` with the scope "
        "admin\n");
    return Exit::fine;
}

}  // namespace

Command token_add_command() {
    return {"token add",
            "NAME",
            "Make a named token, and print it\nThe file keeps only its hash, so it cannot be shown again.",
            "heel token add ada --scope staff --tokens tokens.yaml",
            {{.name = "scope",
              .value = "SCOPE",
              .help = "read (default), staff, game or admin",
              .choices = names_of<http::Scope>()},
             tokens_option()},
            run_token_add};
}

Command token_list_command() {
    return {"token list",
            "",
            "List the named tokens and their scopes",
            "heel token list --tokens tokens.yaml",
            {tokens_option()},
            run_token_list};
}

Command token_remove_command() {
    return {"token remove",         "NAME",
            "Revoke a named token", "heel token remove ada --tokens tokens.yaml",
            {tokens_option()},      run_token_remove};
}

}  // namespace heel::cli
