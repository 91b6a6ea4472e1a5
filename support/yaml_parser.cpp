#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "support/error.hpp"
#include "support/line_reader.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "support/yaml.hpp"
#include "support/yaml_quirks.hpp"

namespace heel {
namespace {

// Aliases let a small file stand for a huge or endless tree.
constexpr std::size_t max_depth = 32;
constexpr std::size_t max_expanded_bytes = std::size_t{64} << 20;

}  // namespace

/// Builds the tree from yaml-cpp's events, which keeps the limits in force while the file is being parsed.
class YamlNode::Builder final : public YAML::EventHandler {
public:
    explicit Builder(const std::string& file) : file_(std::make_shared<const std::string>(file)) {
        root_.file_ = file_;
    }

    YamlNode take() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // yaml-cpp starts empty documents without end at a stray comma.
        if (std::exchange(document_start_, mark.pos) == mark.pos) {
            make(Kind::null, mark).reject("not valid YAML: unexpected character");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add(make(Kind::null, mark), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            make(Kind::null, mark).reject("an alias refers to a value that contains it");
        }
        add(copy(found->second), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        YamlNode node = make(Kind::scalar, mark);
        if (value.find('\0') != std::string::npos) {
            node.reject(fmt::format("{} holds a NUL", quote(value)));
        }
        if (!is_utf8(value)) {
            node.reject(fmt::format("{} is not UTF-8 text; save the file as UTF-8", quote(value)));
        }
        node.text_ = value;
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::list, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor;
        std::optional<YamlNode> key;
        std::set<std::string> keys_seen;
    };

    YamlNode make(Kind kind, const YAML::Mark& mark) {
        YamlNode node;
        node.kind_ = kind;
        node.file_ = file_;
        node.line_ = mark.line + 1;
        charge(node, open_.size());
        return node;
    }

    YamlNode copy(const YamlNode& node) {
        charge(node, open_.size());
        return node;
    }

    void charge(const YamlNode& node, std::size_t depth) {
        bytes_ += sizeof node + node.text_.size() + node.key_.size();
        if (depth > max_depth || bytes_ > max_expanded_bytes) {
            node.reject(fmt::format("nested more than {} deep, or larger than {} MiB in memory", max_depth,
                                    max_expanded_bytes >> 20));
        }
        for (const YamlNode& child : node.children_) {
            charge(child, depth + 1);
        }
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        open_.push_back({make(kind, mark), anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        add(std::move(closed.node), closed.anchor);
    }

    void add(YamlNode node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = copy(node);
        }
        if (open_.empty()) {
            set_root(std::move(node));
            return;
        }
        Open& parent = open_.back();
        if (parent.node.is_map() && !parent.key) {
            if (!parent.keys_seen.insert(normal_key(node.text())).second) {
                node.reject(fmt::format("{} is given twice", quote(node.text())));
            }
            parent.key = std::move(node);
            return;
        }
        if (parent.key) {
            node.key_ = std::move(parent.key->text_);
            node.line_ = parent.key->line_;
            parent.key.reset();
        }
        parent.node.children_.push_back(std::move(node));
    }

    void set_root(YamlNode node) {
        if (root_.is_null()) {
            root_ = std::move(node);
        } else if (!node.is_null()) {
            node.reject("a second document starts here; a file holds one");
        }
    }

    std::shared_ptr<const std::string> file_;
    YamlNode root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, YamlNode> anchors_;
    std::size_t bytes_ = 0;
    int document_start_ = -1;
};

YamlNode YamlNode::parse(std::string_view text, const std::string& file) {
    std::istringstream stream{std::string(text)};
    Builder builder(file);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        const std::vector<std::string> lines = split(text, '\n');
        const auto tabbed = std::ranges::find_if(lines, is_indented_by_tab);
        if (tabbed != lines.end() && tabbed - lines.begin() <= error.mark.line && !is_json(lines)) {
            fail_as<BadInput>("{}:{}: the line is indented with a tab; YAML takes only spaces", file,
                              tabbed - lines.begin() + 1);
        }
        fail_as<BadInput>("{}:{}: not valid {}: {}", file, error.mark.line + 1,
                          is_json(lines) ? "JSON" : "YAML", printable(error.msg));
    }
    return builder.take();
}

YamlNode YamlNode::load(const std::filesystem::path& path) {
    // yaml-cpp does not end a line at a lone CR, so a comment at the top would swallow such a file whole.
    return parse(as_plain_yaml(read_lines(path, max_document_bytes)), path.string());
}

}  // namespace heel
