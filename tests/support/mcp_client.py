"""Makes the calls on standard input through the official client, and prints the results as JSON."""

import asyncio
import json
import os
import sys

from mcp import ClientSession, McpError, StdioServerParameters
from mcp.client.stdio import stdio_client


async def main():
    server = StdioServerParameters(command=sys.argv[1], args=sys.argv[2:], env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        await session.send_ping()
        results = {"tools": [tool.name for tool in (await session.list_tools()).tools]}
        for label, (name, arguments) in json.load(sys.stdin).items():
            try:
                results[label] = (await session.call_tool(name, arguments)).model_dump()
            except McpError as error:
                results[label] = error.error.model_dump()
    print(json.dumps(results))


asyncio.run(main())
