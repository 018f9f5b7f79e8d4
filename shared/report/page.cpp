#include "report/page.hpp"

#include "xml/text.hpp"

namespace setpiece::report {
namespace {

constexpr Literal stylesheet = R"(
*{box-sizing:border-box}
html{background:#f4efe2;color:#26241f;font:17px/1.55 Charter,"Bitstream Charter","Iowan Old Style",Georgia,"Liberation Serif",serif;-webkit-text-size-adjust:100%}
body{margin:0;overflow-wrap:break-word}
header{background:#212429;color:#ece7d8;border-bottom:4px solid #c8553d;padding:3rem 0 2rem}
header>*,main{max-width:820px;margin:0 auto;padding:0 20px}
main{counter-reset:section figure;padding-bottom:4rem}
h1{font-size:2.7rem;font-weight:400;line-height:1.15;margin:.4rem auto .6rem}
.kicker,nav,th,figcaption,table,.note{font-family:"Helvetica Neue",Arial,"Liberation Sans",sans-serif}
header p{margin:0 auto}
.kicker{font-size:.75rem;letter-spacing:.18em;text-transform:uppercase;color:#e2c566}
.byline{font-style:italic;color:#c4c5c2}
.answer{font-size:1.3rem;line-height:1.45;margin:2rem 0 1rem}
nav{border:solid #cfc6b0;border-width:1px 0;padding:.7rem 0;margin-top:1.6rem;font-size:.8rem;display:flex;flex-wrap:wrap;gap:.3rem 1.2rem}
nav a{text-decoration:none}
a{color:#9a3a25}
h2{font-size:1.55rem;font-weight:400;line-height:1.2;margin:2.8rem 0 .7rem;break-after:avoid}
h2::before{counter-increment:section;content:counter(section);color:#b04630;margin-right:.7rem}
h3{font-size:1.05rem;margin:1.6rem 0 .4rem;break-after:avoid}
p,ul,ol{margin:.7rem 0}
ul,ol{padding-left:1.8rem}
li{margin:.3rem 0}
figure{margin:1.4rem 0;break-inside:avoid}
figure svg{display:block;width:100%;height:auto;outline:1px solid #ddd5c1}
figcaption,.note{font-size:.78rem;line-height:1.5;color:#5c574b;margin-top:.6rem}
figcaption::before{counter-increment:figure;content:"Figure " counter(figure) ". ";font-weight:700;color:#26241f}
.abreast{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:14px;align-items:start}
.narrow{display:none}
.scroll{overflow-x:auto;margin:1rem 0}
table{width:100%;border-collapse:collapse;font-size:.8rem;line-height:1.35;font-variant-numeric:tabular-nums;border:solid #26241f;border-width:1.5px 0}
th{font-size:.7rem;text-align:left;vertical-align:bottom;color:#5c574b;border-bottom:1px solid #26241f}
th,td{padding:.35rem .6rem .35rem 0}
td{border-top:1px solid #e0d8c4}
tr{break-inside:avoid}
td svg{vertical-align:middle;margin-right:.5rem}
small{color:#5c574b;font-size:.9em}
code,pre{font:.8rem/1.5 Menlo,Consolas,"DejaVu Sans Mono",monospace}
code{background:#e9e2cf;padding:.1em .3em;border-radius:2px}
pre{background:#fff;border-left:3px solid #c8553d;padding:.7rem .9rem;white-space:pre-wrap}
.fates th:first-child{width:34%}.fates th:nth-child(2){width:32%}
summary{cursor:pointer;color:#9a3a25}
@media screen and (max-width:640px){
html{font-size:16px}h1{font-size:2rem}.answer{font-size:1.15rem}header{padding:2rem 0 1.4rem}
header>*,main{padding-left:12px;padding-right:12px}
.abreast{grid-template-columns:minmax(0,1fr)}.wide{display:none}.narrow{display:block}td svg{display:block}
}
@media print{
html{background:#fff;font-size:10.5pt}header{background:none;color:inherit;padding-top:0}
.kicker,.byline,a{color:inherit}nav{display:none}.scroll{overflow:visible}
summary{display:none}details::details-content{content-visibility:visible}h2+p{break-after:avoid}figcaption{break-before:avoid}
}
)";

bool on_the_web(std::string_view url) {
  const std::string small = text::lower(url);
  return small.starts_with("http://") || small.starts_with("https://");
}

}  // namespace

Page::Page(std::string kicker, std::string title, std::string byline)
    : kicker_(std::move(kicker)), title_(std::move(title)), byline_(std::move(byline)) {}

void Page::section(std::string_view id, std::string_view heading, const Markup& content) {
  if (content.empty()) return;
  contents_ += tag("a", {{"href", "#" + std::string(id)}}, heading);
  sections_ += tag("section", {{"id", id}}, tag("h2", heading) + content) + "\n";
}

std::string Page::html() const {
  const Markup head =
      leaf("meta", {{"charset", "utf-8"}}) +
      leaf("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
      leaf("meta", {{"http-equiv", "Content-Security-Policy"},
                    {"content", "default-src 'none'; img-src data:; style-src 'unsafe-inline'"}}) +
      tag("title", title_ + " · " + kicker_) + tag("style", Markup::verbatim(stylesheet));
  const Markup header =
      tag("p", {{"class", "kicker"}}, kicker_) + tag("h1", title_) + tag("p", {{"class", "byline"}}, byline_);
  const Markup body =
      tag("header", header) + tag("main", opening_ + tag("nav", contents_) + "\n" + sections_);
  return "<!DOCTYPE html>\n" + tag("html", {{"lang", "en-GB"}}, tag("head", head) + tag("body", body)).str() +
         '\n';
}

Markup paragraphs(std::string_view prose) {
  Markup all;
  for (const std::string_view line : text::split(prose, '\n'))
    if (!line.empty()) all += tag("p", line);
  return all;
}

Markup figure(const Markup& content, const Markup& caption) {
  return tag("figure", content + tag("figcaption", caption)) + "\n";
}

Markup abreast(const Markup& content) {
  return tag("div", {{"class", "abreast"}}, content);
}

Markup at_both_widths(const std::string& id, const std::function<Markup(const std::string&, double)>& draw) {
  return tag("div", {{"class", "wide"}}, draw(id, wide)) +
         tag("div", {{"class", "narrow"}}, draw(id + "-narrow", narrow));
}

Markup table_row(const std::vector<Markup>& cells) {
  Markup row;
  for (const Markup& cell : cells) row += tag("td", cell);
  return tag("tr", row) + "\n";
}

Markup table(const std::vector<Markup>& headings, const Markup& rows) {
  Markup head;
  for (const Markup& heading : headings) head += tag("th", {{"scope", "col"}}, heading);
  return tag("div", {{"class", "scroll"}}, tag("table", tag("thead", tag("tr", head)) + tag("tbody", rows)));
}

Markup source_list(const std::vector<Citation>& sources) {
  Markup items;
  for (const Citation& source : sources) {
    const std::string& title = source.title.empty() ? source.url : source.title;
    if (on_the_web(source.url))
      items += tag("li", tag("a", {{"href", source.url}, {"rel", "noreferrer"}}, title));
    else
      items += tag(
          "li", source.url.empty() ? Markup(title) : Markup(source.title) + " " + tag("small", source.url));
  }
  return items.empty() ? items : tag("ol", items);
}

}  // namespace setpiece::report
