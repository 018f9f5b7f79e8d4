// Dijkstra's search as Boost's breadth-first visit over a priority queue. Boost's own entry points fill an
// array of every vertex first, which on a large board costs far more than a unit's whole reach.
#include "board/paths.hpp"

#include <algorithm>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/detail/d_ary_heap.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <compare>
#include <cstdint>
#include <utility>

namespace setpiece {
namespace {

/// The hexes that a search has met, numbered in the order of meeting.
using Vertex = std::uint32_t;

/// How good a way to a hex is: the cheapest, then the shortest, then the straightest.
struct Merit {
  int cost = 0;
  int steps = 0;
  std::int64_t spread =
      0;    ///< The sum of its hexes' squared distances from the start: least without doglegs.
  Hex hex;  ///< Makes the order total, so that no tie is left to the heap.
  friend auto operator<=>(const Merit&, const Merit&) = default;
};

struct Way {
  Merit merit;
  Axial start;
  int previous = -1;  ///< As in Reach::Stop.
};

struct Node {
  Way way;
  boost::default_color_type colour = boost::white_color;
  std::size_t place_in_heap = 0;
};

struct Edge {
  Vertex from = 0;
  Vertex to = 0;
  const Way* way = nullptr;
  friend bool operator==(const Edge&, const Edge&) = default;
};

/// Finds the node of a hex in constant time. Its arrays are borrowed from the thread's spares, so that a
/// search inside a search has its own, and are never wiped: an entry counts only if its node names the hex.
class Nodes {
 public:
  explicit Nodes(const Grid& grid) : grid_(grid) {
    if (!spares().empty()) {
      arrays_ = std::move(spares().back());
      spares().pop_back();
    }
    arrays_.nodes.clear();
    if (arrays_.vertices.size() < grid.size()) arrays_.vertices.resize(grid.size());
  }
  ~Nodes() { spares().push_back(std::move(arrays_)); }
  Nodes(const Nodes&) = delete;
  Nodes& operator=(const Nodes&) = delete;

  Node& operator[](Vertex vertex) { return arrays_.nodes[vertex]; }

  /// A hex met for the first time gets a new, white node.
  Vertex vertex(Hex hex) {
    Vertex& entry = arrays_.vertices[grid_.index(hex)];
    if (entry >= arrays_.nodes.size() || arrays_.nodes[entry].way.merit.hex != hex) {
      entry = static_cast<Vertex>(arrays_.nodes.size());
      arrays_.nodes.emplace_back().way.merit.hex = hex;
    }
    return entry;
  }

 private:
  struct Arrays {
    std::vector<Vertex> vertices;
    std::vector<Node> nodes;
  };

  static std::vector<Arrays>& spares() {
    thread_local std::vector<Arrays> kept;
    return kept;
  }

  const Grid& grid_;
  Arrays arrays_;
};

/// The board, with a cost and a budget, as a Boost incidence graph. Edges are worked out when asked for.
class BoardGraph {
 public:
  using vertex_descriptor = Vertex;
  using edge_descriptor = Edge;
  using out_edge_iterator = const Edge*;
  using degree_size_type = std::size_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  BoardGraph(const Board& board, Nodes& nodes, const StepCost& cost, int budget)
      : board_(board), nodes_(nodes), cost_(cost), budget_(budget) {}

  /// Lists the edges out of a settled vertex, which becomes stop number `stop`. They last until the next
  /// call.
  void open(Vertex from, int stop) {
    const Way here = nodes_[from].way;
    degree_ = 0;
    for (const Direction direction : directions) {
      const Hex next = board_.grid().neighbour(here.merit.hex, direction);
      if (!board_.contains(next)) continue;
      const Vertex to = nodes_.vertex(next);
      if (nodes_[to].colour == boost::black_color) continue;
      const std::optional<int> price = cost_(here.merit.hex, direction, next);
      if (!price || *price > budget_ - here.merit.cost) continue;
      const Axial out = board_.grid().axial(next) - here.start;
      const Merit merit{here.merit.cost + *price, here.merit.steps + 1,
                        here.merit.spread + twice_dot(out, out), next};
      ways_[degree_] = {merit, here.start, stop};
      edges_[degree_] = {from, to, &ways_[degree_]};
      ++degree_;
    }
  }
  void close() { degree_ = 0; }

  friend std::pair<const Edge*, const Edge*> out_edges(Vertex /*open*/, const BoardGraph& graph) {
    return {graph.edges_.data(), graph.edges_.data() + graph.degree_};
  }
  [[maybe_unused]] friend std::size_t out_degree(Vertex /*open*/, const BoardGraph& graph) {
    return graph.degree_;
  }
  [[maybe_unused]] friend Vertex source(const Edge& edge, const BoardGraph& /*graph*/) { return edge.from; }
  friend Vertex target(const Edge& edge, const BoardGraph& /*graph*/) { return edge.to; }

 private:
  const Board& board_;
  Nodes& nodes_;
  const StepCost& cost_;
  int budget_;
  std::array<Edge, 6> edges_;
  std::array<Way, 6> ways_;
  std::size_t degree_ = 0;
};

/// A part of each node, as a Boost property map.
template <typename Part>
auto node_map(Nodes& nodes, Part Node::*part) {
  return boost::make_function_property_map<Vertex>(
      [&nodes, part](Vertex vertex) -> Part& { return nodes[vertex].*part; });
}

struct Better {
  bool operator()(const Way& a, const Way& b) const { return a.merit < b.merit; }
};

template <typename Part>
using NodeMap = decltype(node_map(std::declval<Nodes&>(), std::declval<Part Node::*>()));
using Queue = boost::d_ary_heap_indirect<Vertex, 4, NodeMap<std::size_t>, NodeMap<Way>, Better>;

/// One run outwards from the starts, until the budget is spent or a hex passes the goal, if there is one.
class Search {
 public:
  Search(const Board& board, int budget, const StepCost& cost, const HexTest& goal)
      : board_(board),
        goal_(goal),
        nodes_(board.grid()),
        graph_(board, nodes_, cost, budget),
        queue_(node_map(nodes_, &Node::way), node_map(nodes_, &Node::place_in_heap)) {}

  Reach run(std::span<const Hex> starts) {
    std::vector<Vertex> sources;
    for (const Hex start : starts) {
      if (!board_.contains(start)) continue;
      const Vertex vertex = nodes_.vertex(start);
      if (vertex < sources.size()) continue;  // Named twice.
      nodes_[vertex].way.start = board_.grid().axial(start);
      sources.push_back(vertex);
    }
    boost::breadth_first_visit(graph_, sources.begin(), sources.end(), queue_, Visitor{{}, this},
                               node_map(nodes_, &Node::colour));
    return std::move(reach_);
  }

  /// Whether the last stop passed the goal.
  [[nodiscard]] bool arrived() const { return arrived_; }

 private:
  struct Visitor : boost::default_bfs_visitor {
    Search* search;

    void examine_vertex(Vertex vertex, const BoardGraph& /*graph*/) const { search->settle(vertex); }
    void tree_edge(const Edge& edge, const BoardGraph& /*graph*/) const {
      search->nodes_[edge.to].way = *edge.way;
    }
    void gray_target(const Edge& edge, const BoardGraph& /*graph*/) const { search->relax(edge); }
  };

  void settle(Vertex vertex) {
    const Way way = nodes_[vertex].way;
    reach_.stops.push_back({way.merit.hex, way.merit.cost, way.previous});
    arrived_ = goal_ && goal_(way.merit.hex);
    if (arrived_) {
      graph_.close();
      while (!queue_.empty()) queue_.pop();
    } else {
      graph_.open(vertex, static_cast<int>(reach_.stops.size()) - 1);
    }
  }

  void relax(const Edge& edge) {
    if (!Better{}(*edge.way, nodes_[edge.to].way)) return;
    nodes_[edge.to].way = *edge.way;
    queue_.update(edge.to);
  }

  const Board& board_;
  const HexTest& goal_;
  Nodes nodes_;
  BoardGraph graph_;
  Queue queue_;
  Reach reach_;
  bool arrived_ = false;
};

}  // namespace

const Reach::Stop* Reach::find(Hex hex) const {
  const auto found = std::ranges::find(stops, hex, &Stop::hex);
  return found == stops.end() ? nullptr : &*found;
}

std::vector<Hex> Reach::path_to(Hex hex) const {
  std::vector<Hex> path;
  for (const Stop* stop = find(hex); stop != nullptr;
       stop = stop->previous < 0 ? nullptr : &stops[stop->previous]) {
    path.push_back(stop->hex);
  }
  std::ranges::reverse(path);
  return path;
}

Reach reach(const Board& board, std::span<const Hex> starts, int budget, const StepCost& cost) {
  return Search(board, budget, cost, {}).run(starts);
}

std::vector<Hex> path_to_nearest(const Board& board, Hex start, const StepCost& cost, const HexTest& goal) {
  Search search(board, unlimited, cost, goal);
  const Reach explored = search.run({&start, 1});
  return search.arrived() ? explored.path_to(explored.stops.back().hex) : std::vector<Hex>{};
}

}  // namespace setpiece
