---@brief
--- spelld checks the spelling of comments, strings, identifiers and prose. See `:help spelld`.

local proxy = require('spelld.proxy')
local rename = require('spelld.rename')

---@type vim.lsp.Config
return {
  cmd = { 'spelld', '--stdio' },
  -- No `filetypes`: spelld checks a file of unknown type as text.
  root_markers = { '.git', 'spelld.toml', '.spelld.toml' },
  root_dir = function(buffer, start)
    -- Neovim would also start it in help windows. Without a folder, `root_markers` decide.
    if vim.bo[buffer].buftype == '' then
      start()
    end
  end,
  capabilities = { experimental = { spelld = { rename = true } } },
  handlers = { ['spelld/rename'] = rename.handler },
  before_init = function(params)
    -- Have diagnostics pushed. Neovim 0.11 cannot be told to pull again, after a word is added, say,
    -- and 0.12 keeps those that it pulled if they arrive after spelld has given way to the proxy.
    params.capabilities.textDocument.diagnostic = nil
  end,
  on_init = function(client)
    proxy.give_way(client)
    rename.announce_renamers(client)
  end,
}
